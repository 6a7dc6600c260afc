#pragma once

#include "core/base/result.h"

#include <QFrame>

#include <functional>

class QLabel;

namespace sw::ui {

/// An inline message bar, with buttons for its remedies. Hidden while empty.
class Notice final : public QFrame
{
    Q_OBJECT

public:
    enum class Kind { Info, Success, Warning, Error };

    struct Remedy
    {
        QString caption;
        std::function<void()> apply;
    };

    explicit Notice(const QString &name);

    /// An empty `text` clears it.
    void tell(Kind kind, const QString &text, const QList<Remedy> &remedies = {});
    void tellError(const QString &text) { tell(Kind::Error, text); }
    void clear() { tell(Kind::Info, {}); }

    /// Shows the error, or clears the notice on success.
    template<typename Value>
    void report(const Result<Value> &outcome)
    {
        tellError(outcome ? QString() : outcome.error().message);
    }

    /// A "Dismiss" button, for a message that nothing else would clear.
    Remedy dismissal();

    QString text() const;

private:
    QLabel *m_icon;
    QLabel *m_label;
    QLayout *m_remedies;
};

} // namespace sw::ui
