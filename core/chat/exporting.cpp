#include "core/chat/exporting.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/run/runtext.h"
#include "core/skill/lines.h"

namespace sw {
namespace {

constexpr int format = 1;

QByteArray toMarkdown(const Conversation &conversation, const QList<ConversationTurn> &turns)
{
    QStringList parts = {"# " + conversation.title};
    const auto remark = [&](const QString &text) {
        if (!text.isEmpty())
            parts.append("> " + text.toHtmlEscaped().replace("\n", "\n> "));
    };
    for (const ConversationTurn &turn : turns) {
        parts << "## " + Tr::tr("You") << withFenceClosed(turn.question.text);
        for (const Attachment &attachment : turn.question.attachments)
            remark(Tr::tr("Attached: %1").arg(attachment.name));
        parts << "## " + turn.run.model;
        QStringList skills;
        for (const UsedSkill &skill : turn.run.skills())
            skills.append((skill.name + u' ' + skill.version).trimmed());
        remark(skills.isEmpty() ? QString() : Tr::tr("Skills: %1").arg(skills.join(", ")));
        remark(turn.run.notes().join(u'\n'));
        for (const ToolUse &use : turn.run.toolUses())
            remark(describe(use));
        parts << withFenceClosed(textAsMarkdown(turn.run));
        remark(turn.run.status == AnswerStatus::Complete
                   ? describe(turn.run.output)
                   : statusName(turn.run.status) + ": " + turn.run.error);
    }
    parts.removeAll(QString());
    return parts.join("\n\n").toUtf8() + '\n';
}

QByteArray toJsonFile(const Conversation &conversation, const QList<ConversationTurn> &turns)
{
    QJsonArray list;
    for (const ConversationTurn &turn : turns) {
        QJsonArray attachments;
        for (const Attachment &file : turn.question.attachments) {
            const bool isText = !file.isImage() && !file.isForScripts();
            attachments.append(
                QJsonObject{{"name", file.name},
                            {"type", file.mimeType},
                            {isText ? "text" : "base64",
                             isText ? file.text() : QString::fromLatin1(file.data.toBase64())}});
        }
        list.append(QJsonObject{{"id", turn.id},
                                {"parent", turn.parentId ? turn.parentId : QJsonValue()},
                                {"time", turn.run.started.toUTC().toString(Qt::ISODate)},
                                {"message", turn.question.text},
                                {"attachments", attachments},
                                {"setup", setupToJson(turn.run.setup)},
                                {"answer", runToJson(turn.run)}});
    }
    return indentedJson({{"skillwright_conversation", format},
                         {"title", conversation.title},
                         {"last_turn", conversation.lastTurnId},
                         {"turns", list}});
}

} // namespace

QString withFenceClosed(const QString &text)
{
    FenceTracker fence;
    QString closing;
    for (const Line &line : splitLines(text)) {
        const bool wasOpen = fence.isOpen();
        fence.advance(line.text);
        if (!wasOpen && fence.isOpen()) {
            const QStringView opening = line.text.trimmed();
            closing = opening.first(opening.lastIndexOf(opening.front()) + 1).toString();
        }
    }
    return fence.isOpen() ? text + u'\n' + closing : text;
}

Result<> exportConversation(const ConversationStore &store, const Conversation &conversation,
                            const QString &path)
{
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
    return (isJson ? store.allTurns(conversation.id)
                   : store.branch(conversation.lastTurnId, ConversationStore::all))
        .and_then([&](const QList<ConversationTurn> &turns) {
            return writeFile(path, isJson ? toJsonFile(conversation, turns)
                                          : toMarkdown(conversation, turns));
        });
}

} // namespace sw
