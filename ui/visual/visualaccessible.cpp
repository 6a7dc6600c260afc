#include "ui/visual/visualaccessible.h"

#include "ui/visual/visualeditor.h"

#include <QAccessibleWidget>

namespace sw::ui {

namespace {

class VisualAccessible final : public QAccessibleWidget,
                               public QAccessibleTextInterface,
                               public QAccessibleEditableTextInterface
{
public:
    explicit VisualAccessible(VisualEditor *editor)
        : QAccessibleWidget(editor, QAccessible::EditableText)
        , m_editor(*editor)
    {
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TextInterface)
            return static_cast<QAccessibleTextInterface *>(this);
        if (type == QAccessible::EditableTextInterface)
            return static_cast<QAccessibleEditableTextInterface *>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.multiLine = state.selectableText = true;
        state.editable = m_editor.takesEdits();
        state.readOnly = !m_editor.takesEdits();
        return state;
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Value ? m_editor.source().text()
                                          : QAccessibleWidget::text(kind);
    }

    QString text(int start, int end) const override
    {
        return m_editor.source().text().mid(start, end - start);
    }
    int characterCount() const override { return int(m_editor.source().text().size()); }
    int cursorPosition() const override { return m_editor.caret().position(); }
    void setCursorPosition(int position) override { m_editor.select({position, 0}); }
    int selectionCount() const override { return m_editor.caret().hasSelection() ? 1 : 0; }
    void addSelection(int start, int end) override
    {
        m_editor.select(TextRange::between(start, end));
    }
    void setSelection(int, int start, int end) override { addSelection(start, end); }
    void removeSelection(int) override { setCursorPosition(cursorPosition()); }
    void scrollToSubstring(int start, int) override { setCursorPosition(start); }

    void selection(int, int *start, int *end) const override
    {
        *start = m_editor.caret().selectionStart();
        *end = m_editor.caret().selectionEnd();
    }

    QRect characterRect(int offset) const override
    {
        const QRectF rect = m_editor.caretRectAt(std::clamp(offset, 0, characterCount()));
        return rect.toRect().translated(m_editor.viewport()->mapToGlobal(QPoint()));
    }

    int offsetAtPoint(const QPoint &point) const override
    {
        return int(m_editor.positionAt(m_editor.viewport()->mapFromGlobal(point)));
    }

    QString attributes(int offset, int *start, int *end) const override
    {
        const md::SourceLine &line =
            m_editor.source().lineAt(std::clamp(offset, 0, characterCount()));
        *start = int(line.start);
        *end = int(line.end) + 1;
        return line.level > 0 ? QStringLiteral("font-weight:bold;") : QString();
    }

    void deleteText(int start, int end) override { replaceText(start, end, {}); }
    void insertText(int offset, const QString &text) override { replaceText(offset, offset, text); }
    void replaceText(int start, int end, const QString &text) override
    {
        m_editor.apply(md::Change::replace(TextRange::between(start, end), text));
    }

private:
    VisualEditor &m_editor;
};

QAccessibleInterface *accessibleFor(const QString &, QObject *object)
{
    auto *editor = qobject_cast<VisualEditor *>(object);
    return editor ? new VisualAccessible(editor) : nullptr;
}

} // namespace

void installVisualAccessibility()
{
    QAccessible::installFactory(accessibleFor); // It ignores one that it has.
}

} // namespace sw::ui
