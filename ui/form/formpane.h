#pragma once

#include "ui/form/formsections.h"
#include "ui/workbench/openskills.h"

class QKeyEvent;

namespace sw::ui {

class Fold;
class Notice;

bool isUndoRedoKey(const QKeyEvent &event);

/// The open skill's fields, for writing one without YAML. Each change is an edit of the source, so
/// the two have one undo history.
class FormPane final : public QFrame
{
    Q_OBJECT

public:
    FormPane(OpenSkills &skills, QAction *convert);

signals:
    void sourceRequested(int line);

protected:
    void showEvent(QShowEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *layOut(const FormSection &section);
    Result<Skill> setField(const FieldPath &path, const QJsonValue &value);
    void rebuild();
    void refresh();
    void showNotice(const Skill &skill);

    OpenSkills &m_skills;
    QAction *m_convert;
    Notice *m_notice;
    QWidget *m_sections;
    QList<std::pair<Fold *, FormSection>> m_folds;
    bool m_isStale = true; ///< The widgets were built for another skill.
};

} // namespace sw::ui
