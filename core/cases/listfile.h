#pragma once

#include "core/base/jsonlayout.h"
#include "core/base/textfile.h"

#include <QJsonObject>

#include <functional>

namespace sw {

/// A JSON file with a list of cases, bare or under a key. A change touches only what it must, so
/// keys that we do not know stay, in their order.
class ListFile
{
public:
    const QString &path() const { return m_path; }
    const QString &text() const { return m_text; }

    /// Such as "evals.json:12: `message`".
    Error errorAt(int line, const QString &message) const;

    /// Returns the new text.
    QString without(const QList<qsizetype> &indexes) const;

protected:
    /// `emptyText` stands for a file that is missing or blank.
    Result<> load(const QString &path, const QString &emptyText);

    /// Makes `text` the contents, and gives `read` each item of the list with its line.
    Result<> parse(const QString &text, const QStringList &listKeys,
                   const std::function<Result<>(const QJsonValue &, int)> &read);

    /// Writes the contents, unless another program has changed the file since it was read.
    Result<> store();

    /// What stands beside the list.
    const QJsonObject &head() const { return m_head; }
    JsonContainer list() const { return JsonContainer(m_text, m_listStart); }

    /// A new item, for a list whose items have that indent.
    static QString objectText(const QStringList &members, const QString &indent);

private:
    QString m_path;
    TextFile m_stored;
    QString m_text;
    QJsonObject m_head;
    qsizetype m_listStart = 0;
};

} // namespace sw
