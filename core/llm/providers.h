#pragma once

#include "core/llm/keystore.h"
#include "core/llm/localserver.h"
#include "core/llm/ollamaprobe.h"
#include "core/llm/provider.h"

#include <QSet>

#include <map>

class QSettings;

namespace sw {

/// The configured providers, and the way from one to an endpoint that is ready for requests.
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

    /// Ends the server of a model file, unless a provider has that file.
    void releaseModel(const QString &modelFile);

    /// Fetches the key or starts the local server. `done` is called later, unless `context` is
    /// destroyed first.
    void open(const Provider &provider, QObject *context,
              std::function<void(const Result<Endpoint> &)> done);

    /// As open(). A local model gets a server of its own, since llama-server does one or the other.
    void openForEmbeddings(const Provider &provider, QObject *context,
                           std::function<void(const Result<Endpoint> &)> done);
    void releaseEmbeddingModel(const QString &modelFile);

    /// False by the provider's setting, or from that model's refusal until a provider is saved.
    bool takesTools(const Provider &provider, const QString &model) const;
    void noteToolsRefused(const Provider &provider, const QString &model);

    /// Whether the model's reasoning may come with no mark at its start, by its family or because
    /// it once did.
    bool mayReasonUnmarked(const QString &model) const;
    void noteUnmarkedReasoning(const QString &model);

    LocalPrograms localPrograms() const;
    [[nodiscard]] Result<> setLlamaServerProgram(const QString &path);

signals:
    void changed();
    void renamed(const QString &oldName, const QString &newName);
    void keyStored(const sw::Result<> &outcome);

private:
    using LocalModel = std::pair<QString, LocalPurpose>; ///< With the path of its file.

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
    QSet<std::pair<QString, QString>> m_refusedTools; ///< Names of a provider and a model.
    std::map<LocalModel, std::unique_ptr<LocalServer>> m_localServers;
};

} // namespace sw
