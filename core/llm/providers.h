#pragma once

#include "core/llm/keystore.h"
#include "core/llm/localserver.h"
#include "core/llm/ollamaprobe.h"
#include "core/llm/provider.h"

#include <QSet>

#include <map>

class QSettings;

namespace sw {

/// Stores the configured providers, and opens an endpoint for one on request.
class Providers final : public QObject
{
    Q_OBJECT

public:
    explicit Providers(QSettings &settings);
    ~Providers() override;

    const QList<Provider> &all() const { return m_providers; }

    /// An empty name means the default provider, which is the first.
    Result<Provider> find(const QString &name) const;

    /// `wanted`, with a number after it if a provider has that name.
    QString unusedName(const QString &wanted) const;

    /// Adds a provider, or replaces the one with its id. A `newKey` goes to the keychain, and
    /// keyStored() follows. A key that was stored for another origin is deleted.
    [[nodiscard]] Result<Provider> save(Provider provider, const QString &newKey = {});
    [[nodiscard]] Result<> remove(const QString &id);
    [[nodiscard]] Result<> makeDefault(const QString &id);

    /// Adds a server that was found running or, if its address is known, updates its models.
    [[nodiscard]] Result<Provider> addServer(Provider server);

    /// Adds a provider that serves a GGUF file, or returns the one that already does.
    [[nodiscard]] Result<Provider> addLocalModel(const QString &modelFile);

    /// Stops the server for a model file, unless a provider still uses that file.
    void releaseModel(const QString &modelFile);

    /// Fetches the key or starts the local server. `done` is called later, unless `context` is
    /// destroyed first.
    void open(const Provider &provider, QObject *context,
              std::function<void(const Result<Endpoint> &)> done);

    /// Like open(). A local model gets a second server, since llama-server serves either chat or
    /// embeddings.
    void openForEmbeddings(const Provider &provider, QObject *context,
                           std::function<void(const Result<Endpoint> &)> done);
    void releaseEmbeddingModel(const QString &modelFile);

    /// False if the provider's setting says so, or if the model has refused tools since a provider
    /// was last saved.
    bool takesTools(const Provider &provider, const QString &model) const;
    void noteToolsRefused(const Provider &provider, const QString &model);

    /// Whether the model's reasoning may lack an opening mark, judging by its family or by an
    /// earlier answer.
    bool mayReasonUnmarked(const QString &model) const;
    void noteUnmarkedReasoning(const QString &model);

    LocalPrograms localPrograms() const;
    [[nodiscard]] Result<> setLlamaServerProgram(const QString &path);

signals:
    void changed();
    void renamed(const QString &oldName, const QString &newName);
    void keyStored(const sw::Result<> &outcome);

private:
    using LocalModel = std::pair<QString, LocalPurpose>; ///< The model file's path, and its use.

    void openRemote(const Provider &provider, QObject *context,
                    std::function<void(const Result<Endpoint> &)> done);
    void openLocal(const LocalModel &model, QObject *context,
                   std::function<void(const Result<Endpoint> &)> done);
    void endLocal(const LocalModel &model);
    void reload();
    qsizetype indexOf(const QString &id) const;
    Result<> store(const QList<Provider> &providers);

    QSettings &m_settings;
    QList<Provider> m_providers;
    KeyStore m_keys;
    OllamaProbe m_ollamaProbe;
    QSet<std::pair<QString, QString>> m_refusedTools; ///< Provider name and model name.
    std::map<LocalModel, std::unique_ptr<LocalServer>> m_localServers;
};

} // namespace sw
