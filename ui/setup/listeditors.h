#pragma once

#include "ui/setup/valueeditors.h"

class QLineEdit;

namespace sw::ui {

class Chip;

/// Any number of a fixed set of values, each a chip to switch on or off.
class SubsetEditor final : public ValueEditor
{
    Q_OBJECT

public:
    explicit SubsetEditor(QJsonArray choices);

    QJsonValue value() const override;
    void setValue(const QJsonValue &value) override;

private:
    const QJsonArray m_choices;
    QList<Chip *> m_chips;
};

/// A list of free-form entries. Enter or a comma turns the typed text into a chip; value() includes
/// that text even before.
class ListEditor final : public ValueEditor
{
    Q_OBJECT

public:
    ListEditor();

    QJsonValue value() const override;
    void setValue(const QJsonValue &value) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showEntries();

    QJsonArray m_entries;
    QLineEdit *m_input;
};

} // namespace sw::ui
