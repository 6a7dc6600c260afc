#include "core/cases/listfile.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sw {
namespace {

Result<TextFile> readStored(const QString &path)
{
    return QFileInfo::exists(path) ? TextFile::read(path, limits::caseFileBytes) : TextFile();
}

} // namespace

Error ListFile::errorAt(int line, const QString &message) const
{
    return {u"%1:%2: %3"_s.arg(m_path, QString::number(line), message), "cases", line};
}

QString ListFile::withModelWritten(const QList<qsizetype> &indexes, bool isMarked) const
{
    const JsonContainer layout = list();
    QStringList items = layout.partTexts();
    for (const qsizetype index : indexes) {
        const QString item = items.value(index);
        if (!item.startsWith(u'{'))
            continue;
        const JsonContainer object(item);
        QStringList members = object.partTexts();
        for (qsizetype i = members.size() - 1; i >= 0; --i) {
            if (object.parts()[i].key == modelWrittenKey)
                members.removeAt(i);
        }
        if (isMarked)
            members.append(jsonMember(modelWrittenKey, true, {}));
        items[index] = object.withParts(members).appliedTo(item);
    }
    return layout.withParts(items).appliedTo(m_listText);
}

QString ListFile::without(const QList<qsizetype> &indexes) const
{
    const JsonContainer layout = list();
    QStringList items = layout.partTexts();
    for (const qsizetype index : indexes)
        items[index].clear();
    items.removeAll(QString());
    return layout.withParts(items).appliedTo(m_listText);
}

Result<> ListFile::load(const QString &path, const QString &emptyText)
{
    m_path = path;
    const Result<TextFile> stored = readStored(path);
    if (!stored)
        return fail(errorAt(std::max(stored.error().line, 1), stored.error().message));
    m_stored = *stored;
    m_text = stored->text().trimmed().isEmpty() ? emptyText : stored->text();
    return {};
}

Result<> ListFile::parse(const QString &text, const QStringList &listKeys,
                         const std::function<Result<>(const QJsonValue &, int)> &read,
                         bool (*isItem)(const QJsonValue &))
{
    const Result<QJsonValue> json = parseJsonText(text);
    if (!json)
        return fail(errorAt(json.error().line,
                            Tr::tr("This is not valid JSON: %1.").arg(json.error().message)));
    m_text = text;
    m_listText = text;
    m_listStart = 0;
    m_head = json->toObject();
    m_modelWritten.clear();
    QJsonValue found = *json;
    if (json->isObject()) {
        const JsonContainer root(m_text);
        const auto present = std::ranges::find_if(
            listKeys, [&](const QString &key) { return !(*json)[key].isUndefined(); });
        for (const JsonPart &part : root.parts()) {
            if (present != listKeys.end() && part.key == *present) {
                found = (*json)[part.key];
                m_listStart = part.value.start;
                m_head.remove(part.key);
            }
        }
    }
    if (found.isObject() && m_listStart == 0 && isItem && isItem(found)) {
        found = QJsonArray() << found;
        m_head = {};
        m_listText = u'[' + text.trimmed() + "]\n";
    }
    int line = lineNumberAt(m_text, m_listStart);
    if (!found.isArray())
        return fail(
            errorAt(line, Tr::tr("The cases must be a list, under “%1”.").arg(listKeys.first())));
    const QJsonArray items = found.toArray();
    if (items.size() > limits::testCases)
        return fail(errorAt(
            line, Tr::tr("There are more cases than the limit of %L1.").arg(limits::testCases)));

    const JsonContainer layout = list();
    qsizetype counted = m_listStart;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const qsizetype start = layout.parts().at(i).whole.start;
        line += int(TextRange::between(counted, start).in(m_listText).count(u'\n'));
        counted = start;
        if (items[i][modelWrittenKey].toBool())
            m_modelWritten.append(i);
        if (const Result<> done = read(items[i], line); !done)
            return fail(errorAt(line, done.error().message));
    }
    return {};
}

Result<> ListFile::store()
{
    if (const Result<TextFile> now = readStored(m_path); !now || now->text() != m_stored.text())
        return fail(Tr::tr("Another program has changed %1, so nothing was written.").arg(m_path),
                    "changed-on-disk");
    if (m_text.toUtf8().size() > limits::caseFileBytes)
        return fail(Tr::tr("The cases would pass the limit of %1 MiB.")
                        .arg(limits::caseFileBytes / limits::MiB));
    return makeFolder(QFileInfo(m_path).path())
        .and_then([this] { return m_stored.write(m_path, m_text, limits::caseFileBytes); })
        .map([this](const TextFile &stored) { m_stored = stored; });
}

QString ListFile::objectText(const QStringList &members, const QString &indent)
{
    const QString lineStart = u'\n' + indent + "  ";
    return u'{' + lineStart + members.join(u',' + lineStart) + u'\n' + indent + u'}';
}

} // namespace sw
