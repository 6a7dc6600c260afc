#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/lint/review.h"
#include "core/skill/fields.h"
#include "ui/documents/filedocument.h"

#include <QDeadlineTimer>

namespace sw::ui {

/// A skill that is open for editing, with what its text means and what lint says of it.
class SkillDocument final : public FileDocument
{
    Q_OBJECT

public:
    SkillDocument(const QString &path, QObject *parent);

    /// The latest parse, which follows typing after a moment.
    const Skill &skill() const { return m_skill; }

    /// The skill as its text stands this instant.
    Skill skillNow() const;

    /// The latest review, which follows the parse.
    const Review &review() const { return m_review.review; }
    bool isReviewCurrent() const { return m_review.text == text(); }

    /// Links may have been broken or mended from outside.
    void reviewAgain();

    /// Changes one field; see withField(). A run of changes to one field is made to the text as it
    /// stood before them, so that emptying and retyping the field leaves it in its place.
    [[nodiscard]] Result<> setField(const FieldPath &path, const QJsonValue &value);

    [[nodiscard]] Result<> applyFix(const Finding &finding);

    /// Follows the skill to a file that we moved or wrote, under a new `name` if that is not empty.
    void moveTo(const QString &path, const QString &name = {});

signals:
    void parsed();
    void reviewed();

private:
    struct Reviewed
    {
        QString text;
        Review review;
    };

    struct FieldRun
    {
        FieldPath path;
        Skill before;
        QString result;
        QDeadlineTimer pause; ///< After it, a change is a new step of the undo history.
    };

    void takeParse(const Skill &skill);
    void parseInBackground();
    void parseNow();

    Skill m_skill;
    Reviewed m_review;
    FieldRun m_fieldRun;
    Delay m_parseDelay;
    Delay m_reviewDelay; ///< Problems wait for a pause: half a word is always wrong.
    LatestJob<Skill> m_parse;
    LatestJob<Reviewed> m_reviewJob;
};

} // namespace sw::ui
