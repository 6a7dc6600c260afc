#pragma once

#include "core/base/latestjob.h"
#include "core/share/inspection.h"
#include "core/share/installing.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QStackedWidget;

namespace sw::ui {

class ChangesView;
class Notice;
class OutputView;

/// Lists the skills of a source, to search, read and install.
class InstallDialog final : public QDialog
{
    Q_OBJECT

public:
    InstallDialog(Workbench &workbench, const Source &source, QWidget *parent);

    void reject() override;

private:
    struct Listing
    {
        SourceOffer offer;
        QList<OfferedSkill> skills; ///< In the list, the external sources follow these.
    };

    struct Preview
    {
        Package package;
        Inspection inspection;
        Result<InstallPlan> plan;
    };

    void layOut();
    void showListing(const Result<Listing> &listing);
    void filter();
    void inspect();
    void showPreview(const Preview &preview);
    void showPreviewNotice();
    void showExternalSource(const ExternalSource &external);
    void showFile();
    void install();
    void setBusy(bool isBusy);

    Workbench &m_workbench;
    Listing m_listing;
    QStringList m_followed;             ///< Addresses that the user has agreed to.
    QHash<int, QStringList> m_included; ///< By row.
    Preview m_preview;
    bool m_isInstalling = false;
    QLabel *m_origin;
    QProgressBar *m_progress;
    QLineEdit *m_search;
    QListWidget *m_list;
    QWidget *m_catalog = nullptr;
    QWidget *m_details = nullptr;
    QLabel *m_title;
    QLabel *m_description;
    OutputView *m_summary;
    QComboBox *m_files;
    OutputView *m_file;
    ChangesView *m_changes;
    Notice *m_notice;
    QPushButton *m_install;
    LatestJob<Preview> m_inspecting;
};

} // namespace sw::ui
