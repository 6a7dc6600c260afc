#pragma once

#include "core/base/latestjob.h"
#include "core/lint/clientcatalog.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStandardItemModel;

namespace sw::ui {

class OutputView;
class Workbench;

/// The library as a client would list it to its model: which descriptions are whole, cut or
/// dropped.
class CatalogPane final : public QWidget
{
    Q_OBJECT

public:
    explicit CatalogPane(Workbench &workbench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showCatalog(const ClientCatalog &catalog);

    Workbench &m_workbench;
    QComboBox *m_client;
    QComboBox *m_context;
    QLabel *m_summary;
    QStandardItemModel *m_rows;
    OutputView *m_description;
    LatestJob<ClientCatalog> m_job;
};

} // namespace sw::ui
