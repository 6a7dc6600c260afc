#pragma once

#include "ui/documents/filedocument.h"
#include "ui/source/annotationlayer.h"
#include "ui/source/editor.h"
#include "ui/visual/pagelayout.h"

#include <QAbstractScrollArea>
#include <QPointer>
#include <QTimer>

namespace sw::ui {

class SkillCard;

/// Shows a Markdown file formatted, with a caret in its text. It shares the file's QTextDocument
/// but not its layout, so markers can be hidden and cells can wrap. VisualEditor adds the input.
class VisualView : public QAbstractScrollArea, public Editor
{
    Q_OBJECT

public:
    VisualView();

    QWidget *widget() override { return this; }
    void showFile(FileDocument *file) override;
    FileDocument *file() const override { return m_file; }
    bool takesEdits() const override { return m_takesEdits && m_file && m_file->isEditable(); }
    void setTakesEdits(bool takes) override { m_takesEdits = takes; }
    QTextCursor caret() const override { return m_caret; }
    void setCaret(const QTextCursor &cursor) override;
    int firstVisibleLine() const override { return int(m_top.line) + 1; }
    void goToLine(int line) override;
    void setZoom(qreal factor) override;
    void markProblems(const Findings &findings) override;
    void markMatches(const QList<TextRange> &matches) override;

    /// What the chips show, by the names of the parameters.
    void setValues(const QHash<QString, QString> &values);
    void setSpelling(const std::shared_ptr<md::Spelling> &spelling);

    /// These two are up to date with the document. Points are in the viewport.
    PageLayout &page() const;
    const md::Source &source() const { return page().source(); }
    QList<LineBox> visibleBoxes() const;
    /// Empty if that line is not in view.
    QRectF caretRectAt(qsizetype position) const;
    qsizetype positionAt(QPointF point) const;

signals:
    void caretMoved();
    void scrolled();
    void formRequested();

protected:
    /// `position` is the caret's within the text that an input method is composing.
    void setPreedit(const QString &text, int position);
    const QString &preedit() const { return m_preedit; }
    /// While the mouse selects, markers must not come and go under it.
    void freezeMarkers(bool freezes);
    void scrollBy(qreal distance);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void scrollContentsBy(int, int) override;

private:
    void followText(int position, int removed, int added);
    void showCard();
    void scrollTo(PageAnchor anchor);
    void scrollToCaret();
    void restartBlinking();

    QPointer<FileDocument> m_file;
    bool m_takesEdits = true;
    QTextDocument m_blank;
    QTextCursor m_caret;
    QString m_preedit;
    int m_preeditPosition = 0;
    bool m_areMarkersFrozen = false;
    Embeds m_embeds;
    mutable PageLayout m_page;
    mutable bool m_isStale = true;
    PageAnchor m_top;
    int m_lineCount = 1;
    bool m_isSettingScrollBar = false;
    SkillCard *m_card;
    AnnotationLayer *m_annotations = new AnnotationLayer(viewport());
    QList<QTextCursor> m_problems;
    QList<QTextCursor> m_matches;
    QTimer m_blink;
    bool m_showsCaret = false;
    Delay m_settle;
};

} // namespace sw::ui
