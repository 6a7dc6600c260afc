#include "ui/setup/valueeditors.h"

#include "core/base/exactjson.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "ui/setup/listeditors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QWheelEvent>

namespace sw::ui {
namespace {

constexpr int maxChips = 40;

QJsonValue textOrNull(const QString &text)
{
    return text.trimmed().isEmpty() ? QJsonValue() : text;
}

QString placeholderFor(const Parameter &parameter)
{
    if (parameter.takesMessage)
        return ValueEditor::tr("Your message");
    if (!parameter.defaultValue.isNull())
        return formatValue(parameter.defaultValue);
    return parameter.required ? ValueEditor::tr("Required") : ValueEditor::tr("Optional");
}

/// Lets the wheel scroll the form, instead of changing whichever field passes under the pointer.
template<typename Control>
class WheelOnFocus : public Control
{
public:
    WheelOnFocus() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

/// QSpinBox cannot be empty, and rounds or clamps what it is given.
class NumberBox final : public WheelOnFocus<QAbstractSpinBox>
{
public:
    explicit NumberBox(ValueRule rule)
        : m_rule(std::move(rule))
    {
    }

    using QAbstractSpinBox::lineEdit;

    void stepBy(int steps) override
    {
        const double lowest = isNumber(m_rule.minimum) ? toDouble(m_rule.minimum) : -qInf();
        const double highest = isNumber(m_rule.maximum) ? toDouble(m_rule.maximum) : qInf();
        const bool isNarrow = m_rule.type == ValueType::Number && highest - lowest <= 2;
        double number = toDouble(m_rule.convert(text()).value_or(0)) + steps * (isNarrow ? 0.1 : 1);
        number = std::min(std::max(number, lowest), highest);
        if (std::abs(number) >= 1e14) // A step would round it.
            return;
        lineEdit()->setText(QString::number(number, 'g', 14));
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    const ValueRule m_rule;
};

class LineEditor final : public ValueEditor
{
public:
    LineEditor(const QString &placeholder, QWidget *control, QLineEdit *line)
        : m_line(line)
    {
        wrap(control);
        line->setPlaceholderText(placeholder);
        connect(line, &QLineEdit::textChanged, this, &ValueEditor::changed);
    }

    QJsonValue value() const override { return textOrNull(m_line->text()); }
    void setValue(const QJsonValue &value) override { m_line->setText(formatValue(value)); }

private:
    QLineEdit *m_line;
};

/// For text, which may be a pasted document, and for JSON.
class TextEditor final : public ValueEditor
{
public:
    TextEditor(const QString &placeholder, int minLines, int maxLines, bool isJson)
        : m_isJson(isJson)
        , m_text(new GrowingTextEdit(minLines, maxLines))
    {
        wrap(m_text);
        m_text->setPlaceholderText(placeholder);
        if (m_isJson)
            m_text->setFont(codeFont());
        connect(m_text, &QPlainTextEdit::textChanged, this, &ValueEditor::changed);
    }

    QJsonValue value() const override { return textOrNull(m_text->text()); }

    void setValue(const QJsonValue &value) override
    {
        // Replace only what differs, so that after Undo the cursor is at the change.
        const bool wasEmpty = m_text->document()->isEmpty();
        const RangeEdit edit = RangeEdit::between(
            m_text->text(), m_isJson && value.isArray() ? QString::fromUtf8(compactJson(value))
                                                        : formatValue(value));
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(int(edit.range.start));
        cursor.setPosition(int(edit.range.end()), QTextCursor::KeepAnchor);
        cursor.insertText(edit.replacement);
        m_text->document()->clearUndoRedoStacks();
        if (wasEmpty && !m_text->hasFocus())
            cursor.setPosition(0);
        m_text->setTextCursor(cursor);
    }

private:
    const bool m_isJson;
    GrowingTextEdit *m_text;
};

class SwitchEditor final : public ValueEditor
{
public:
    explicit SwitchEditor(const QString &caption)
    {
        m_box->setText(caption);
        wrap(m_box);
        connect(m_box, &QCheckBox::toggled, this, &ValueEditor::changed);
    }

    QJsonValue value() const override { return m_box->isChecked(); }
    void setValue(const QJsonValue &value) override { m_box->setChecked(value.toBool()); }

private:
    QCheckBox *m_box = new QCheckBox;
};

class ChoiceEditor final : public ValueEditor
{
public:
    ChoiceEditor(QJsonArray choices, const QString &captionOfNone)
        : m_choices(std::move(choices))
    {
        wrap(m_box);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (!captionOfNone.isEmpty()) {
            m_choices.prepend(QJsonValue());
            m_box->addItem(captionOfNone);
        }
        while (m_box->count() < m_choices.size())
            m_box->addItem(formatValue(m_choices.at(m_box->count())));
        connect(m_box, &QComboBox::currentIndexChanged, this, &ValueEditor::changed);
    }

    QJsonValue value() const override
    {
        return m_box->currentIndex() < 0 ? QJsonValue() : m_choices.at(m_box->currentIndex());
    }

    void setValue(const QJsonValue &value) override
    {
        const auto found = std::find(m_choices.cbegin(), m_choices.cend(), value);
        m_box->setCurrentIndex(found == m_choices.cend() ? -1 : int(found - m_choices.cbegin()));
    }

private:
    QJsonArray m_choices;
    QComboBox *m_box = new WheelOnFocus<QComboBox>;
};

bool holdsScalars(const Parameter &parameter)
{
    const ValueType itemType =
        parameter.rule.items ? parameter.rule.items->type : ValueType::String;
    const QJsonValue sample = parameter.defaultValue[0];
    return itemType != ValueType::Array && itemType != ValueType::Object && !sample.isArray()
           && !sample.isObject();
}

} // namespace

ValueEditor *ValueEditor::create(const Parameter &parameter)
{
    const ValueRule &rule = parameter.rule;
    QString none;
    if (parameter.defaultValue.isNull())
        none = parameter.required ? tr("Choose…") : tr("Not specified");
    if (!rule.choices.isEmpty())
        return forChoice(rule.choices, none);

    switch (rule.type) {
    case ValueType::Number:
    case ValueType::Integer: {
        auto *box = new NumberBox(rule);
        return new LineEditor(placeholderFor(parameter), box, box->lineEdit());
    }
    case ValueType::Boolean:
        // A check box cannot show that there is no value.
        if (parameter.defaultValue.isBool())
            return forSwitch({});
        return forChoice({true, false}, none);
    case ValueType::Array:
        if (rule.items && !rule.items->choices.isEmpty() && rule.items->choices.size() <= maxChips)
            return new SubsetEditor(rule.items->choices);
        if (holdsScalars(parameter) && parameter.defaultValue.toArray().size() <= maxChips)
            return new ListEditor;
        break;
    case ValueType::String:
        // With a pattern, use one line: Enter could add an invisible line break that fails it.
        if (!rule.pattern.isEmpty())
            return forLine(placeholderFor(parameter));
        break;
    case ValueType::Object:
        break;
    }
    const bool isJson = rule.type != ValueType::String;
    const QString placeholder = placeholderFor(parameter);
    return forText(isJson && parameter.defaultValue.isNull() ? tr("%1: JSON").arg(placeholder)
                                                             : placeholder,
                   isJson ? 2 : 1, 6, isJson);
}

ValueEditor *ValueEditor::forLine(const QString &placeholder)
{
    auto *line = new QLineEdit;
    // The default limit would silently truncate a long value.
    line->setMaxLength(std::numeric_limits<int>::max());
    return new LineEditor(placeholder, line, line);
}

ValueEditor *ValueEditor::forText(const QString &placeholder, int minLines, int maxLines,
                                  bool isJson)
{
    return new TextEditor(placeholder, minLines, maxLines, isJson);
}

ValueEditor *ValueEditor::forSwitch(const QString &caption)
{
    return new SwitchEditor(caption);
}

ValueEditor *ValueEditor::forChoice(const QJsonArray &choices, const QString &captionOfNone)
{
    return new ChoiceEditor(choices, captionOfNone);
}

void ValueEditor::wrap(QWidget *control)
{
    setLayout(row({control}));
    setFocusProxy(control);
}

} // namespace sw::ui
