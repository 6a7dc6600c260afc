#include "ui/form/itemlist.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/notice.h"

namespace sw::ui {

ItemList::ItemList(FormCollection spec, FieldSetter setField)
    : m_spec(std::move(spec))
    , m_setField(std::move(setField))
    , m_cardLayout(column({}, 6))
    , m_notice(new Notice("itemNotice"))
{
    QPushButton *addButton = makeButton(m_spec.addCaption, "add:" + m_spec.collection);
    setLayout(column({m_cardLayout, m_notice, row({addButton, Stretch()})}, 6));
    connect(addButton, &QPushButton::clicked, this, &ItemList::add);
}

void ItemList::follow(const Skill &skill)
{
    const QStringList names = itemNames(skill, m_spec.collection);
    if (names != m_names) {
        m_names = names;
        m_notice->clear();
        QHash<QString, Fold *> unused = std::exchange(m_cards, {});
        for (const QString &name : names) {
            if (m_cards.contains(name))
                continue;
            Fold *card = m_cards[name] = unused.contains(name) ? unused.take(name) : makeCard(name);
            m_cardLayout->removeWidget(card);
            m_cardLayout->addWidget(card);
        }
        for (Fold *card : std::as_const(unused)) {
            if (card->isAncestorOf(window()->focusWidget()))
                setFocus(); // Keep the focus in the form, so that Undo restores the item.
            card->hide();
            card->deleteLater();
        }
    }
    for (auto card = m_cards.cbegin(); card != m_cards.cend(); ++card)
        (*card)->setSummary(formatValue(
            fieldValue(skill, {m_spec.collection, card.key(), m_spec.attributes.first().path})));
}

Fold *ItemList::makeCard(const QString &name)
{
    auto *card = withRole(
        new Fold(name,
                 [this, name] {
                     QBoxLayout *rows = column({}, gap, 6);
                     for (const FormField &attribute : m_spec.attributes)
                         rows->addWidget(new FieldRow({m_spec.collection, name, attribute.path},
                                                      attribute, m_setField));
                     return rows;
                 }),
        "card");
    card->layout()->setContentsMargins(6, 2, 4, 2);
    const QString id = m_spec.collection + u'.' + name;
    if (!m_spec.nameHint.isEmpty()) {
        QPushButton *rename = makeButton(tr("Rename…"), "rename:" + id, "link");
        connect(rename, &QPushButton::clicked, this, [this, name] { askName(name); });
        card->addButton(rename);
    }
    QPushButton *remove = makeIconButton("close", tr("Remove %1").arg(name), "remove:" + id);
    connect(remove, &QPushButton::clicked, this, [this, name] {
        setFocus();
        if (const Result<> removed = change({m_spec.collection, name}, {}); !removed)
            m_notice->tellError(removed.error().message);
    });
    card->addButton(remove);
    connect(card, &Fold::opened, this, &FormPart::grown);
    return card;
}

void ItemList::add()
{
    if (!m_spec.nameHint.isEmpty()) {
        askName({});
        return;
    }
    const QString number = QString::number(m_names.size() + 1);
    if (const Result<> added =
            change({m_spec.collection, number, "title"}, tr("Example %1").arg(number), number);
        !added)
        m_notice->tellError(added.error().message);
}

void ItemList::askName(const QString &oldName)
{
    const bool isNew = oldName.isEmpty();
    const NameDialog::Options options{isNew ? QString(m_spec.addCaption).remove(u'…')
                                            : tr("Rename"),
                                      isNew ? tr("Add") : tr("Rename"), m_spec.nameHint, oldName};
    openDialog(new NameDialog(this, options, [this, oldName](const QString &name) -> Result<> {
        if (name.isEmpty())
            return fail(tr("Give it a name."));
        if (name != oldName && m_names.contains(name))
            return fail(tr("“%1” is taken.").arg(name));
        return change({m_spec.collection, oldName.isEmpty() ? name : oldName, "name"}, name, name);
    }));
}

Result<> ItemList::change(const FieldPath &path, const QJsonValue &value, const QString &nameToOpen)
{
    return m_setField(path, value).map([&](const Skill &skill) {
        follow(skill);
        if (Fold *card = m_cards.value(nameToOpen)) {
            card->setOpen(true);
            card->findChild<FieldRow *>()->setFocus(Qt::TabFocusReason);
        }
    });
}

} // namespace sw::ui
