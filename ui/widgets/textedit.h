#pragma once

#include <QPlainTextEdit>

namespace sw::ui {

/// A document's text, character for character. toPlainText() turns no-break spaces into spaces.
QString exactText(const QTextDocument &document);

/// A plain text editor that neither alters characters when it copies nor inserts invisible ones.
class TextEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    QString text() const { return exactText(*document()); }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
};

/// A form field whose height follows its text, within bounds. Tab moves the focus on.
class GrowingTextEdit : public TextEdit
{
    Q_OBJECT

public:
    GrowingTextEdit(int minLines, int maxLines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const int m_minLines;
    const int m_maxLines;
};

/// The box for a message: Enter sends it, and Shift+Enter starts a new line.
class MessageEdit final : public GrowingTextEdit
{
    Q_OBJECT

public:
    MessageEdit();

    /// If set, pasted or dropped files and images are emitted as filesGiven().
    void setTakesFiles(bool takes) { m_takesFiles = takes; }

signals:
    void submitted();
    void filesGiven(const QMimeData &data);

protected:
    bool canInsertFromMimeData(const QMimeData *data) const override;
    void insertFromMimeData(const QMimeData *data) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool isFile(const QMimeData &data) const;

    bool m_takesFiles = false;
};

} // namespace sw::ui
