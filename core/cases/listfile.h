#pragma once

#include "core/base/jsonlayout.h"
#include "core/base/textfile.h"

#include <QJsonObject>

#include <functional>

namespace sw {

inline const QString modelWrittenKey = QStringLiteral("model_written");

/// A JSON file with a list of cases, at the top level or under a key. Edits are minimal, so unknown
/// keys stay, in their order.
class ListFile
{
public:
    const QString &path() const { return m_path; }
    const QString &text() const { return m_text; }

    /// Such as "evals.json:12: `message`".
    Error errorAt(int line, const QString &message) const;

    /// The file's text without the items at `indexes`.
    QString without(const QList<qsizetype> &indexes) const;

    /// The items that a model wrote, and that the author has yet to accept.
    const QList<qsizetype> &modelWritten() const { return m_modelWritten; }
    /// The file's text with that mark put on these items, or taken off.
    QString withModelWritten(const QList<qsizetype> &indexes, bool isMarked) const;

protected:
    /// Uses `emptyText` if the file is missing or blank.
    Result<> load(const QString &path, const QString &emptyText);

    /// Sets the contents to `text`, and calls `read` with each item of the list and its line. A
    /// file for which `isItem` holds counts as a list of one, and an edit makes it that.
    Result<> parse(const QString &text, const QStringList &listKeys,
                   const std::function<Result<>(const QJsonValue &, int)> &read,
                   bool (*isItem)(const QJsonValue &) = nullptr);

    /// Writes the contents, unless another program has changed the file since it was read.
    Result<> store();

    /// The top-level members other than the list.
    const QJsonObject &head() const { return m_head; }
    /// What edits apply to.
    const QString &listText() const { return m_listText; }
    JsonContainer list() const { return JsonContainer(m_listText, m_listStart); }

    /// The text of a new item, for a list whose items are indented by `indent`.
    static QString objectText(const QStringList &members, const QString &indent);

private:
    QString m_path;
    TextFile m_stored;
    QString m_text;
    QString m_listText;
    QJsonObject m_head;
    QList<qsizetype> m_modelWritten;
    qsizetype m_listStart = 0;
};

} // namespace sw
