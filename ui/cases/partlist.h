#pragma once

#include "core/cases/caseparts.h"

#include <QWidget>

class QBoxLayout;

namespace sw::ui {

class GrowingTextEdit;

/// One of a case's lists as cards, each a small form that can be removed.
class PartList final : public QWidget
{
    Q_OBJECT

public:
    /// `name` starts the object names of its fields and buttons.
    PartList(const TestCase &test, CasePart part, const QString &name, const QString &addCaption);

    bool isEdited() const { return texts() != m_original; }
    /// Puts the focus on the card at fault.
    Result<TestCase> appliedTo(const TestCase &test);
    qsizetype count() const { return m_cards.size(); }

signals:
    void countChanged();

private:
    struct Card
    {
        QWidget *frame = nullptr;
        QList<GrowingTextEdit *> fields;
        qsizetype origin = -1;
    };

    void addCard(const PartItem &item);
    QList<QStringList> texts() const;

    const CasePart m_part;
    QBoxLayout *m_rows;
    QList<Card> m_cards;
    QList<QStringList> m_original;
};

} // namespace sw::ui
