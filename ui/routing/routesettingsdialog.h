#pragma once

#include "core/route/routesettings.h"

#include <QDialog>

class QComboBox;
class QCheckBox;
class QMenu;

namespace sw {
class Services;
}

namespace sw::ui {

class Dropdown;
class Notice;
class TextEdit;

/// The user's synonyms, and the embedding model.
class RouteSettingsDialog final : public QDialog
{
    Q_OBJECT

public:
    RouteSettingsDialog(Services &services, QWidget *parent);

    void accept() override;

private:
    void offerSources(QMenu &menu);
    void setSource(const QString &file, const QString &providerId);

    Services &m_services;
    RouteSettings m_settings;
    TextEdit *m_synonyms;
    Dropdown *m_source;
    QComboBox *m_model;
    QCheckBox *m_routesExamples;
    Notice *m_notice;
};

} // namespace sw::ui
