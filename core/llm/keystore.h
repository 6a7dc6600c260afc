#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace sw {

/// API keys in the system keychain. A callback is dropped if its `context` is destroyed first.
class KeyStore final : public QObject
{
    Q_OBJECT

public:
    void read(const QString &account, QObject *context,
              std::function<void(const Result<QString> &)> done);

    /// If the keychain refuses, the key still works until the program ends, and the error says so.
    void write(const QString &account, const QString &key, QObject *context,
               std::function<void(const Result<> &)> done);

    void remove(const QString &account);

private:
    QHash<QString, QString> m_known;
};

} // namespace sw
