#include "ui/cases/partlist.h"

#include "ui/cases/checkdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"

#include <QFormLayout>

namespace sw::ui {

PartList::PartList(const TestCase &test, CasePart part, const QString &name,
                   const QString &addCaption)
    : m_part(part)
    , m_rows(column({}))
{
    setObjectName(name);
    QPushButton *add = makeButton(addCaption, name + ":add", "link");
    setLayout(column({m_rows, row({add, Stretch()})}, 4));
    for (const PartItem &item : itemsOfPart(test, part))
        addCard(item);
    m_original = texts();
    connect(add, &QPushButton::clicked, this, [this] {
        addCard({});
        m_cards.last().fields.first()->setFocus();
        emit countChanged();
    });
}

Result<TestCase> PartList::appliedTo(const TestCase &test)
{
    if (!isEdited())
        return test;
    QList<PartItem> items;
    for (const QStringList &ofCard : texts())
        items.append({ofCard, m_cards[items.size()].origin});
    Result<TestCase> changed = withPartItems(test, m_part, items);
    if (!changed)
        m_cards[changed.error().line - 1].fields.first()->setFocus();
    return changed;
}

void PartList::addCard(const PartItem &item)
{
    using enum PartField::Kind;
    Card &card = m_cards.emplace_back(Card{.origin = item.origin});
    auto *form = new QFormLayout;
    for (const auto &[title, hint, kind] : fieldsOfPart(m_part)) {
        const qsizetype index = card.fields.size();
        auto *field =
            card.fields.emplace_back(named(new GrowingTextEdit(1, kind == Line ? 3 : 10),
                                           objectName() + u':' + QString::number(index), title));
        field->setPlaceholderText(hint);
        field->setPlainText(item.texts.value(index));
        if (kind == Code)
            field->setFont(codeFont());
        form->addRow(title,
                     kind == Checks
                         ? column({field, row({makeCheckButton(field, false), Stretch()})}, 2)
                         : column({field}));
    }
    QPushButton *remove = makeIconButton("close", tr("Remove"), objectName() + ":remove");
    card.frame = makeFrame("card", row({Grow{form}, column({remove, Stretch()})}, gap, gap));
    m_rows->addWidget(card.frame);
    connect(remove, &QPushButton::clicked, this, [this, frame = card.frame] {
        m_cards.removeIf([frame](const Card &each) { return each.frame == frame; });
        frame->hide();
        frame->deleteLater();
        emit countChanged();
    });
}

QList<QStringList> PartList::texts() const
{
    QList<QStringList> all;
    for (const Card &card : m_cards) {
        QStringList &ofCard = all.emplace_back();
        for (const GrowingTextEdit *field : card.fields)
            ofCard.append(field->text());
    }
    return all;
}

} // namespace sw::ui
