#include "core/eval/judgematerial.h"

#include "core/base/json.h"
#include "core/base/jsonlayout.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/llm/imagelimits.h"
#include "core/tools/tool.h"

namespace sw {

namespace {

constexpr qsizetype mostListedFiles = 300;

/// The length to cut texts to, so that together they fit `room`. Short ones leave theirs to the
/// others.
qsizetype evenShare(QList<qsizetype> lengths, qsizetype room)
{
    constexpr qsizetype leastShare = 80;
    std::ranges::sort(lengths);
    for (qsizetype i = 0; i < lengths.size(); ++i) {
        if (const qsizetype share = room / (lengths.size() - i); lengths[i] > share)
            return std::max(share, leastShare);
        room -= lengths[i];
    }
    return std::numeric_limits<qsizetype>::max();
}

QList<qsizetype> lengthsOf(const QList<JudgedFile> &files)
{
    QList<qsizetype> lengths;
    for (const JudgedFile &file : files.mid(0, mostListedFiles))
        lengths.append(file.text.size());
    return lengths;
}

/// In this order, which QJsonObject would not keep.
QString objectInOrder(const QList<std::pair<QString, QJsonValue>> &members)
{
    QStringList parts;
    for (const auto &[key, value] : members)
        parts.append(QString::fromUtf8(compactJson(key) + ": " + compactJson(value)));
    return u'{' + parts.join(", ") + u'}';
}

bool usesSkillTool(const ToolUse &use)
{
    using enum ToolResult::Topic;
    return use.result.topic == Skill || use.result.topic == Search || use.result.topic == File;
}

} // namespace

JudgeMaterial::JudgeMaterial(const JudgeLimits &limits)
    : m_limits(limits)
{
}

void JudgeMaterial::add(const QString &key, const QJsonValue &value)
{
    m_members.append(jsonMember(key, value, {}));
}

void JudgeMaterial::addRequest(const Turn &turn, const JudgedFiles &files, bool hasWorkFolder)
{
    const Question &question = turn.question;
    add("request", hasWorkFolder ? question.toWorkMessage().text : question.toMessage().text);
    if (!hasWorkFolder) {
        std::ranges::copy_if(question.attachments, std::back_inserter(m_pictures),
                             &Attachment::isImage);
        m_requestPictures = m_pictures.size();
    }
    m_longestText =
        evenShare(lengthsOf(files.starting) + lengthsOf(files.references), m_limits.characters / 3);
    if (!files.starting.isEmpty())
        addFiles("files_given_with_the_request", files.starting);
    if (!files.references.isEmpty())
        addFiles("files_that_the_expectations_name", files.references);
}

void JudgeMaterial::addWork(const TrialRecord &record, const QList<JudgedFile> &made,
                            const QString &suffix)
{
    const bool isOneOfTwo = !suffix.isEmpty();
    QList<qsizetype> lengths = lengthsOf(made);
    for (const QList<ToolRound> &rounds : record.rounds) {
        for (const ToolRound &round : rounds) {
            lengths.append(round.text.size());
            for (const ToolUse &use : round.uses)
                lengths << use.call.arguments.size() << use.result.text.size();
        }
    }
    m_longestText = evenShare(lengths, isOneOfTwo ? m_limits.characters / 3
                                                  : m_limits.characters - m_cuttableCharacters);

    qsizetype number = 0;
    for (qsizetype i = 0; i < record.turns.size(); ++i) {
        const auto &[question, run] = record.turns[i];
        const QString ending =
            (i + 1 < record.turns.size() ? u"_%1"_s.arg(i + 1) : QString()) + suffix;
        if (i > 0)
            add(u"user_message_%1"_s.arg(i + 1) + suffix, question.text);
        addList("steps" + ending, stepItems(record.rounds[i], isOneOfTwo, number));
        add("answer" + ending, m_untrusted.emplace_back(run.answer()));
    }
    addFiles("files_changed" + suffix, made);
}

QString JudgeMaterial::json() const
{
    return "{\n" + m_members.join(",\n") + "\n}";
}

QStringList JudgeMaterial::omissions() const
{
    QStringList sentences;
    if (!m_cut.isEmpty())
        sentences.append(Tr::tr("The judge saw only the start and the end of: %1.")
                             .arg(abridged(m_cut.join(", "), 500)));
    if (!m_unshown.isEmpty())
        sentences.append(
            Tr::tr("The judge was not shown: %1").arg(abridged(m_unshown.join(u' '), 800)));
    return sentences;
}

JudgeMaterial::Members JudgeMaterial::fitted(const QString &key, const QString &text,
                                             const QString &subject)
{
    const QString &shown = m_untrusted.emplace_back(
        text.size() > m_longestText ? keepingBothEnds(text, m_longestText) : text);
    m_cuttableCharacters += std::min(text.size(), m_longestText);
    if (shown == text)
        return {{key, shown}};
    if (!m_cut.contains(subject))
        m_cut.append(subject);
    return {{key, shown}, {key + "_is_cut", true}};
}

QStringList JudgeMaterial::stepItems(const QList<ToolRound> &rounds, bool hidesLoading,
                                     qsizetype &number)
{
    QStringList items;
    for (const ToolRound &round : rounds) {
        if (!round.text.trimmed().isEmpty())
            items.append(
                objectInOrder(fitted("said", round.text, Tr::tr("step %1").arg(number + 1))));
        for (const ToolUse &use : round.uses) {
            if (hidesLoading && usesSkillTool(use))
                continue;
            const QString subject = Tr::tr("step %1").arg(++number);
            Members input = fitted("input", use.call.arguments, subject);
            if (input.size() == 1)
                input.first().second =
                    parseExactJson(use.call.arguments.toUtf8()).value_or(use.call.arguments);
            Members step =
                Members{{"step", number}, {"tool", firstCodePoints(use.call.name, 200)}} + input
                + fitted(use.result.isError ? "error" : "result", use.result.text, subject);
            if (!use.result.standInCalls.isEmpty())
                step += fitted("programs_called", use.result.standInCalls.join(u'\n'), subject);
            items.append(objectInOrder(step));
        }
    }
    return items;
}

void JudgeMaterial::addFiles(const QString &key, const QList<JudgedFile> &files)
{
    QStringList items;
    for (const JudgedFile &file : files.mid(0, mostListedFiles)) {
        Members members = {{"path", file.path}};
        if (!file.change.isEmpty())
            members.append({"change", file.change});
        const Result<qsizetype> picture =
            file.picture ? addPicture(*file.picture) : fail(file.whyUnshown);
        if (picture) {
            members.append({"is_attached_picture", *picture});
        } else if (!picture.error().message.isEmpty()) {
            members.append({"not_shown", picture.error().message});
            m_unshown.append(u"%1 (%2)"_s.arg(file.path, picture.error().message));
        } else if (file.change != "deleted") {
            members += fitted("text", file.text, file.path);
        }
        items.append(objectInOrder(members));
    }
    if (const qsizetype more = files.size() - mostListedFiles; more > 0) {
        items.append(objectInOrder({{"more_files_not_shown", more}}));
        m_unshown.prepend(Tr::tr("Further files: %L1.").arg(more));
    }
    addList(key, items);
}

/// Returns its number among the attached ones.
Result<qsizetype> JudgeMaterial::addPicture(const Attachment &picture)
{
    if (!m_limits.takesPictures)
        return fail(Tr::tr("This judge takes no pictures."));
    const Question withIt{{}, m_pictures + QList{picture}};
    qint64 bytes = 0;
    for (const Attachment &each : withIt.attachments)
        bytes += each.data.size();
    if (withIt.attachments.size() - m_requestPictures > limits::judgedPictures
        || bytes > limits::messageBytes * 3 / 4)
        return fail(Tr::tr("It is past the limit of %1 pictures and %2 MiB.")
                        .arg(limits::judgedPictures)
                        .arg(limits::messageBytes * 3 / 4 / limits::MiB));
    return checkImages(withIt.images(), m_limits.protocol).map([&] {
        m_pictures.append(picture);
        return m_pictures.size();
    });
}

void JudgeMaterial::addList(const QString &key, const QStringList &items)
{
    m_members.append(uR"("%1": [%2])"_s.arg(
        key, items.isEmpty() ? QString() : "\n  " + items.join(",\n  ") + u'\n'));
}

} // namespace sw
