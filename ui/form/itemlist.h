#pragma once

#include "ui/form/fieldrow.h"

class QBoxLayout;

namespace sw::ui {

class Fold;
class Notice;

/// How the form shows parameters, output fields, examples or used skills.
struct FormCollection
{
    QString collection;
    QString addCaption;
    QString nameHint; ///< Empty for items that are numbered.
    QList<FormField> attributes;
};

/// A card for each item of a collection, and a button to add one.
class ItemList final : public FormPart
{
    Q_OBJECT

public:
    ItemList(FormCollection spec, FieldSetter setField);

    void follow(const Skill &skill) override;

private:
    Fold *makeCard(const QString &name);
    void add();
    void askName(const QString &oldName);
    Result<> change(const FieldPath &path, const QJsonValue &value, const QString &nameToOpen = {});

    const FormCollection m_spec;
    const FieldSetter m_setField;
    QBoxLayout *m_cardLayout;
    Notice *m_notice;
    QStringList m_names;
    QHash<QString, Fold *> m_cards;
};

} // namespace sw::ui
