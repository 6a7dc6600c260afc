#pragma once

#include "core/base/inputlimits.h"
#include "core/eval/judgedfiles.h"

namespace sw {

/// How much a judge takes.
struct JudgeLimits
{
    qsizetype characters = limits::judgedCharacters;
    bool takesPictures = true;
    Protocol protocol = Protocol::ChatCompletions;
};

/// What a judge is given, as one JSON object, so that nothing in it can break out of its quotation
/// and pass for an instruction. Long steps and files are cut evenly to fit the limits, and both the
/// judge and the user are told.
class JudgeMaterial final
{
public:
    explicit JudgeMaterial(const JudgeLimits &limits);

    void add(const QString &key, const QJsonValue &value);
    void addRequest(const Turn &turn, const JudgedFiles &files, bool hasWorkFolder);

    /// The steps, the answers and the files, under keys that end in `suffix`. One of two gets half
    /// the room, and no step that only loads a skill, which would tell whose it is.
    void addWork(const TrialRecord &record, const QList<JudgedFile> &made,
                 const QString &suffix = {});

    QString json() const;
    const QList<Attachment> &pictures() const { return m_pictures; }
    /// Whether there are pictures that the judge could do without.
    bool hasOptionalPictures() const { return m_pictures.size() > m_requestPictures; }
    /// How much of it lower limits could take away.
    qsizetype cuttableCharacters() const { return m_cuttableCharacters; }
    /// For the user: what the judge did not get.
    QStringList omissions() const;
    /// What the model wrote or could have written, which the judge may quote.
    const QStringList &untrustedTexts() const { return m_untrusted; }

private:
    using Members = QList<std::pair<QString, QJsonValue>>;

    Members fitted(const QString &key, const QString &text, const QString &subject);
    QStringList stepItems(const QList<ToolRound> &rounds, bool hidesLoading, qsizetype &number);
    void addFiles(const QString &key, const QList<JudgedFile> &files);
    Result<qsizetype> addPicture(const Attachment &picture);
    void addList(const QString &key, const QStringList &items);

    const JudgeLimits m_limits;
    qsizetype m_longestText = 0; ///< What fitted() cuts to.
    qsizetype m_cuttableCharacters = 0;
    QStringList m_members;
    QList<Attachment> m_pictures;
    qsizetype m_requestPictures = 0;
    QStringList m_cut;
    QStringList m_unshown;
    QStringList m_untrusted;
};

} // namespace sw
