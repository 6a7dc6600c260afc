#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/lint/review.h"
#include "core/skill/fields.h"
#include "ui/documents/filedocument.h"

#include <QDeadlineTimer>

namespace sw::ui {

/// A skill that is open for editing, with its latest parse and lint results.
class SkillDocument final : public FileDocument
{
    Q_OBJECT

public:
    SkillDocument(const QString &path, QObject *parent);

    /// The latest parse, which follows typing after a moment.
    const Skill &skill() const { return m_skill; }

    /// Parses the current text now, unless the latest parse is up to date.
    Skill skillNow() const;

    /// The latest review, which follows the parse.
    const Review &review() const { return m_review.review; }
    bool isReviewCurrent() const { return m_review.text == text(); }

    /// Reruns the review, since external changes can break or repair links.
    void reviewAgain();

    /// Changes one field; see withField(). Consecutive changes to one field are each applied to the
    /// text from before the first, so that emptying and retyping the field keeps its position.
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

    struct FieldEdit
    {
        FieldPath path;
        Skill before;
        QString result;
        QDeadlineTimer mergeDeadline; ///< Once expired, the next change starts a new undo step.
    };

    void setParsedSkill(const Skill &skill);
    void parseInBackground();
    void parseNow();

    Skill m_skill;
    Reviewed m_review;
    FieldEdit m_fieldEdit;
    Delay m_parseDelay;
    Delay m_reviewDelay; ///< Waits for a pause in typing, since half a word is always wrong.
    LatestJob<Skill> m_parse;
    LatestJob<Reviewed> m_reviewJob;
};

} // namespace sw::ui
