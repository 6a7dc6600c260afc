#include "ui/setup/listeditors.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QStyle>

namespace sw::ui {

SubsetEditor::SubsetEditor(QJsonArray choices)
    : m_choices(std::move(choices))
{
    setLayout(new FlowLayout);
    layout()->setContentsMargins(0, 3, 0, 3);
    for (const QJsonValue choice : m_choices) {
        Chip *chip = m_chips.emplace_back(new Chip(formatValue(choice)));
        chip->setCheckable(true);
        connect(chip, &Chip::toggled, this, &ValueEditor::changed);
        layout()->addWidget(chip);
    }
}

QJsonValue SubsetEditor::value() const
{
    QJsonArray chosen;
    for (qsizetype i = 0; i < m_chips.size(); ++i) {
        if (m_chips[i]->isChecked())
            chosen.append(m_choices[i]);
    }
    return chosen;
}

void SubsetEditor::setValue(const QJsonValue &value)
{
    for (qsizetype i = 0; i < m_chips.size(); ++i)
        m_chips[i]->setChecked(value.toArray().contains(m_choices[i]));
}

ListEditor::ListEditor()
    : m_input(withRole(new QLineEdit, "bare"))
{
    withRole(this, "field");
    setLayout(new FlowLayout);
    layout()->setContentsMargins(5, 3, 5, 3);
    layout()->addWidget(m_input);
    setFocusProxy(m_input);
    m_input->setPlaceholderText(tr("Add…"));
    m_input->setMinimumSize(50, Chip({}).sizeHint().height());
    m_input->installEventFilter(this);
    connect(m_input, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.endsWith(u',') || text.endsWith(u'，') || text.endsWith(u'、'))
            setValue(value());
        emit changed();
    });
}

QJsonValue ListEditor::value() const
{
    QJsonArray entries = m_entries;
    for (const QString &entry : splitList(m_input->text()))
        entries.append(entry);
    return entries;
}

void ListEditor::setValue(const QJsonValue &value)
{
    m_entries = value.isString() ? QJsonArray::fromStringList(splitList(value.toString()))
                                 : value.toArray();
    m_input->clear();
    showEntries();
}

bool ListEditor::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setProperty("hasFocus", event->type() == QEvent::FocusIn);
        style()->polish(this);
        update();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)
        && !m_input->text().isEmpty()) {
        setValue(value());
        return key != Qt::Key_Tab;
    }
    if (key == Qt::Key_Backspace && m_input->text().isEmpty() && !m_entries.isEmpty()) {
        m_entries.removeLast();
        showEntries();
        return true;
    }
    return false;
}

void ListEditor::showEntries()
{
    layout()->removeWidget(m_input);
    clearLayout(layout());
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        Chip *chip = Chip::makeTag(formatValue(m_entries.at(i)));
        chip->makeRemovable();
        connect(chip, &Chip::removeRequested, this, [this, i] {
            m_entries.removeAt(i);
            showEntries();
        });
        layout()->addWidget(chip);
    }
    layout()->addWidget(m_input);
    emit changed();
}

} // namespace sw::ui
