#include "core/lint/clientcatalog.h"

#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QtConcurrentMap>

#include <ranges>

namespace sw {

namespace {

using CatalogRow = ClientCatalog::Entry;
using Fit = ClientCatalog::Fit;

void shorten(CatalogRow &entry, qsizetype length)
{
    if (codePoints(entry.description) <= length)
        return;
    entry.description =
        QString::fromStdU32String(entry.description.toStdU32String().substr(0, length));
    entry.fit = length == 0 ? Fit::NameOnly : Fit::Cut;
}

/// Every name is listed, and each description that still fits. It counts a terminal's columns.
void fitClaudeCode(const QList<CatalogRow *> &listed, int contextTokens)
{
    constexpr qsizetype ownSkills = 6400;
    qsizetype room =
        (contextTokens >= 1'000'000 ? 3 : 4) * qsizetype(contextTokens) / 100 - ownSkills;
    for (const CatalogRow *entry : listed)
        room -= entry->name.size() + 3;
    for (CatalogRow *entry : listed) {
        const qsizetype columns =
            2 + entry->description.size() + std::ranges::count_if(entry->description, [](QChar c) {
                return c.unicode() >= 0x2E80 && !c.isSurrogate();
            });
        if (columns <= room)
            room -= columns;
        else
            shorten(*entry, 0);
    }
}

/// All descriptions are shortened to one length. If the names alone are too many, the last go.
void fitCodex(const QList<CatalogRow *> &listed, int contextTokens)
{
    const qsizetype budget = contextTokens / 50;
    const auto tokensOf = [](const QString &name, const QString &description, qsizetype length) {
        constexpr qsizetype frame = 27; // "- NAME: DESCRIPTION (file: r0/NAME/SKILL.md)"
        return (frame + 2 * name.toUtf8().size() + description.left(length).toUtf8().size() + 3)
               / 4;
    };
    const auto ownTokens = [&](qsizetype length) {
        return 4 * tokensOf(QString(12, u'x'), QString(380, u'x'), length);
    };
    const auto fits = [&](qsizetype length) {
        qsizetype tokens = ownTokens(length);
        for (const CatalogRow *entry : listed)
            tokens += tokensOf(entry->name, entry->description, length);
        return tokens <= budget;
    };
    const auto lengths = std::views::iota(1, 2049);
    const qsizetype length = std::ranges::partition_point(lengths, fits) - lengths.begin();
    qsizetype room = budget - ownTokens(0);
    for (CatalogRow *entry : listed) {
        shorten(*entry, length);
        if (room -= tokensOf(entry->name, {}, 0); room < 0) {
            entry->fit = Fit::Absent;
            entry->reason = Tr::tr("The catalog has no room for it.");
        }
    }
}

/// From the first that does not fit, only names are listed.
void fitCopilot(const QList<CatalogRow *> &listed)
{
    constexpr qsizetype frame = 93;
    qsizetype room = 15'000;
    for (CatalogRow *entry : listed) {
        if (room -= frame + entry->name.size() + entry->description.toHtmlEscaped().size();
            room < 0)
            shorten(*entry, 0);
    }
}

} // namespace

ClientCatalog ClientCatalog::of(const Client &client, const QList<SkillInfo> &skills,
                                const QHash<QString, Skill> &drafts,
                                std::optional<int> contextTokens)
{
    ClientCatalog catalog{
        QtConcurrent::blockingMapped<QList<Entry>>(skills, [&](const SkillInfo &info) {
            const Result<TextFile> file = readSkillFile(info.path);
            const Skill skill = drafts.contains(info.path) ? drafts[info.path]
                                : file                     ? parseSkill(file->text(), info.path)
                                                           : loadSkill(info.path);
            const ClientListing listing =
                ClientListing::of(client, skill, file.value_or(TextFile()));
            if (!listing.absence.isEmpty())
                return Entry{info.path, listing.name, {}, Fit::Absent, listing.absence};
            // With no front matter to read, a client may take the first line for the description.
            const bool isCut =
                listing.isCut
                || (skill.hasSections && !listing.description.contains(skill.description));
            return Entry{info.path, listing.name, listing.description,
                         isCut ? Fit::Cut : Fit::Whole};
        })};
    std::ranges::stable_sort(catalog.entries, {}, &Entry::name);
    QList<Entry *> listed;
    for (Entry &entry : catalog.entries) {
        if (entry.fit != Fit::Absent)
            listed.append(&entry);
    }
    if (client.id == "claude-code")
        fitClaudeCode(listed, contextTokens.value_or(1'000'000));
    else if (client.id == "codex")
        fitCodex(listed, contextTokens.value_or(500'000));
    else if (client.id == "copilot")
        fitCopilot(listed);
    return catalog;
}

QString ClientCatalog::summary() const
{
    QStringList parts;
    for (const Fit fit : {Fit::Whole, Fit::Cut, Fit::NameOnly, Fit::Absent})
        parts.append(Tr::tr("%1: %L2.")
                         .arg(fitText(fit))
                         .arg(std::ranges::count(entries, fit, &Entry::fit)));
    return parts.join(u' ');
}

QString fitName(Fit fit)
{
    return QStringList{"whole", "cut", "name-only", "absent"}.at(int(fit));
}

QString fitText(Fit fit)
{
    return QStringList{Tr::tr("Whole"), Tr::tr("Shortened"), Tr::tr("Name only"),
                       Tr::tr("Not listed")}
        .at(int(fit));
}

QList<const Client *> measuredClients()
{
    QList<const Client *> clients;
    for (const Client &client : knownClients()) {
        if (!client.version.isEmpty())
            clients.append(&client);
    }
    return clients;
}

} // namespace sw
