#pragma once

#include "core/llm/modeldownload.h"
#include "core/llm/providers.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace sw::ui {

class Notice;

/// "Run a model on this computer": takes a GGUF file or downloads one, and proves that it loads.
class LocalModelCard final : public QFrame
{
    Q_OBJECT

public:
    LocalModelCard(Providers &providers, HubModel model, QString modelsFolder);

signals:
    /// The model is loaded and saved as a provider.
    void ready(const sw::Provider &provider);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showIdle();
    void showBusy(const QString &status, int percent = -1);
    void showFailure(const Error &error);
    void download();
    void load(const QString &modelFile);
    void locateServer();

    Providers &m_providers;
    const HubModel m_model;
    const QString m_modelsFolder;
    QPushButton *m_download;
    QPushButton *m_chooseFile;
    QPushButton *m_stop;
    QProgressBar *m_progress;
    QLabel *m_status;
    QWidget *m_activity;
    Notice *m_notice;
    QPointer<QObject> m_work; ///< Deleting it ends the download, or the wait for the server.
};

} // namespace sw::ui
