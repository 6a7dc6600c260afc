#pragma once

#include "ui/widgets/textedit.h"
#include "ui/workbench/skilldocument.h"

#include <QPointer>

namespace sw::ui {

/// A skill's source, highlighted, with line numbers that take the colour of a problem on their
/// line.
class SourceEditor final : public TextEdit
{
    Q_OBJECT

public:
    SourceEditor();

    /// Null shows nothing. Coming back to a draft restores its cursor.
    void showSkill(SkillDocument *skill);
    void goToLine(int line);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showParse();
    void fitGutter();
    void paintGutter();
    void shiftLines(bool outward);

    QWidget *m_gutter;
    QTextDocument *m_blank;
    QPointer<SkillDocument> m_skill;
};

} // namespace sw::ui
