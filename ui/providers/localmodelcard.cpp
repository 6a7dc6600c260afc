#include "ui/providers/localmodelcard.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/notice.h"

#include <QProgressBar>

namespace sw::ui {
namespace {

QString dataSize(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

LocalModelCard::LocalModelCard(Providers &providers, HubModel model, QString modelsFolder)
    : m_providers(providers)
    , m_model(std::move(model))
    , m_modelsFolder(std::move(modelsFolder))
    , m_download(makeButton(tr("Download"), "downloadModel"))
    , m_chooseFile(makeButton(tr("Choose a GGUF file…"), "chooseModelFile"))
    , m_stop(makeButton(tr("Stop"), "stopLocalModel"))
    , m_progress(named(new QProgressBar, "modelProgress", tr("Progress")))
    , m_status(named(makeLabel({}, "hint"), "modelStatus"))
    , m_activity(makeFrame("bare", row({Grow{column({m_status, m_progress}, 4)}, m_stop})))
    , m_notice(new Notice("localModelNotice"))
{
    withRole(this, "card");
    m_progress->setTextVisible(false);
    auto *buttons = new FlowLayout;
    buttons->addWidget(m_download);
    buttons->addWidget(m_chooseFile);
    const QString offer =
        tr("Private, and works offline. Download %1 (%2, %3) from %4, or use a file of your own.")
            .arg(m_model.title, dataSize(m_model.bytes), m_model.licence, m_model.url().host());
    setLayout(column({makeLabel(tr("Run a model on this computer"), "strong"),
                      makeLabel(offer, "muted"), buttons, m_activity, m_notice},
                     gap, padding));

    connect(m_download, &QPushButton::clicked, this, &LocalModelCard::download);
    connect(m_stop, &QPushButton::clicked, this, &LocalModelCard::showIdle);
    connect(m_chooseFile, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose a Model"), tr("GGUF models (*.gguf);;All files (*)"),
                   std::bind_front(&LocalModelCard::load, this));
    });
}

void LocalModelCard::showEvent(QShowEvent *)
{
    if (!m_work)
        showIdle();
}

void LocalModelCard::showIdle()
{
    if (m_work) {
        m_work->disconnect(this);
        m_work->deleteLater();
        m_work.clear();
    }
    const qint64 present = ModelDownload::bytesPresent(m_model, m_modelsFolder);
    if (present >= m_model.bytes)
        m_download->setText(tr("Use the download"));
    else
        m_download->setText(present > 0 ? tr("Resume the download") : tr("Download"));

    const bool hasServer = !m_providers.localPrograms().isEmpty();
    m_download->setEnabled(hasServer);
    m_chooseFile->setEnabled(hasServer);
    m_activity->hide();
    m_notice->clear();
    if (!hasServer) {
        m_notice->tell(Notice::Kind::Info,
                       tr("This needs Ollama, or llama-server from llama.cpp. Install them with "
                          "“conda install -c conda-forge llama.cpp ollama”, or take a release from "
                          "ollama.com or github.com/ggml-org/llama.cpp."),
                       {{tr("Locate it…"), [this] { locateServer(); }},
                        {tr("Check again"), [this] { showIdle(); }}});
    }
}

void LocalModelCard::showBusy(const QString &status, int percent)
{
    m_download->setEnabled(false);
    m_chooseFile->setEnabled(false);
    m_notice->clear();
    m_status->setText(status);
    m_progress->setMaximum(percent < 0 ? 0 : 100);
    m_progress->setValue(percent);
    m_activity->show();
}

void LocalModelCard::showFailure(const Error &error)
{
    showIdle();
    m_notice->tellError(error.message);
}

void LocalModelCard::download()
{
    auto *download = new ModelDownload(m_model, m_modelsFolder, this);
    m_work = download;
    showBusy(tr("Connecting…"));
    connect(download, &ModelDownload::progressed, this, [this](qint64 bytes) {
        showBusy(tr("%1 of %2").arg(dataSize(bytes), dataSize(m_model.bytes)),
                 int(100 * bytes / m_model.bytes));
    });
    connect(download, &ModelDownload::verifying, this,
            [this] { showBusy(tr("Checking the file…")); });
    connect(download, &ModelDownload::finished, this, [this](const Result<QString> &path) {
        if (path)
            load(*path);
        else
            showFailure(path.error());
    });
}

void LocalModelCard::load(const QString &modelFile)
{
    showIdle();
    m_work = new QObject(this);
    // A stopped or abandoned load must not hold on to gigabytes of memory.
    connect(m_work, &QObject::destroyed, &m_providers,
            std::bind_front(&Providers::releaseModel, &m_providers, modelFile));
    showBusy(tr("Loading the model…"));
    m_providers.open({.modelFile = modelFile}, m_work,
                     [this, modelFile](const Result<Endpoint> &endpoint) {
                         const Result<Provider> added = endpoint.and_then([&](const Endpoint &) {
                             return m_providers.addLocalModel(modelFile);
                         });
                         if (!added) {
                             showFailure(added.error());
                             return;
                         }
                         showIdle();
                         emit ready(*added);
                     });
}

void LocalModelCard::locateServer()
{
    chooseFile(this, tr("Locate llama-server"), {}, [this](const QString &path) {
        if (const Result<> stored = m_providers.setLlamaServerProgram(path); stored)
            showIdle();
        else
            m_notice->tell(Notice::Kind::Error, stored.error().message,
                           {{tr("Locate it…"), [this] { locateServer(); }}});
    });
}

} // namespace sw::ui
