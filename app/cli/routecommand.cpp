#include "app/cli/commands.h"
#include "app/cli/embeddingoptions.h"
#include "app/cli/options.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/route/ranking.h"
#include "core/route/router.h"
#include "core/run/offers.h"
#include "core/services/services.h"

#include <QCommandLineParser>
#include <QEventLoop>

namespace sw::cli {
namespace {

void declareRouteCall(QCommandLineParser &parser)
{
    parser.addOptions({
        {"top", Tr::tr("How many skills to list. Default: 5."), "N", "5"},
        {"queries", Tr::tr("Route each line of this file: {\"query\": …}."), "FILE"},
        {"explain", Tr::tr("Give each skill's score, and the words and rules behind it.")},
        {"embed", Tr::tr("Also rank by meaning, with the embedding model in the settings.")},
    });
    declareLibraryOption(parser);
    declareEmbeddingOptions(parser);
    declareMessageArgument(parser);
}

Result<QStringList> readQueries(const QCommandLineParser &parser)
{
    if (!parser.isSet("queries"))
        return readMessage(parser.positionalArguments()).map([](const QString &message) {
            return QStringList(message);
        });
    if (!parser.positionalArguments().isEmpty())
        return fail(Tr::tr("Give either a message or --queries, not both."));

    const QString path = parser.value("queries");
    const Result<TextFile> file = TextFile::read(path, limits::caseFileBytes);
    if (!file)
        return fail(path + ": " + file.error().message);
    QStringList queries;
    for (int number = 0; const QString &line : file->text().split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const QJsonValue query = parseJson(line.toUtf8()).value_or(QJsonValue())["query"];
        if (!query.isString())
            return fail(Tr::tr("%1:%2: Each line must be JSON like {\"query\": \"…\"}.")
                            .arg(path, QString::number(number)));
        queries.append(query.toString());
    }
    return queries;
}

QString lineOfJson(const QString &query, const Ranking &ranking, bool explains)
{
    QJsonArray details;
    for (const Match &match : ranking.matches)
        details.append(QJsonObject{{"name", match.name},
                                   {"score", match.score},
                                   {"near", match.isNear},
                                   {"reasons", QJsonArray::fromStringList(reasonsFor(match))}});
    QJsonObject json{{"query", query}, {"skills", QJsonArray::fromStringList(ranking.names())}};
    if (explains)
        json.insert("details", details);
    return compactJson(json) + '\n';
}

QString linesOfText(const Ranking &ranking, bool explains)
{
    QString text;
    for (const Match &match : ranking.matches) {
        text += explains ? u"%1\t%2\t%3\n"_s.arg(match.name, QString::number(match.score, 'f', 1),
                                                 reasonsFor(match).join("; "))
                         : match.name + u'\n';
    }
    return text;
}

Ranking awaitRanking(Router &router, const RouteRequest &request)
{
    Ranking ranking;
    QEventLoop loop;
    router.rank(request, &loop, [&](const Ranking &done) {
        ranking = done;
        loop.quit();
    });
    loop.exec();
    return ranking;
}

Result<ExitStatus> route(const QCommandLineParser &parser, const Console &console)
{
    const Result<double> top =
        readNumber(parser, "top", {.type = ValueType::Integer, .minimum = 1, .maximum = 1000});
    const Result<QStringList> queries = top.and_then([&](double) { return readQueries(parser); });
    const Result<Catalog> catalog =
        queries.and_then([&](const QStringList &) { return readCatalog(parser, console); });
    const auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    if (const Result<> chosen = applyEmbeddingOptions(parser, **services, parser.isSet("embed"));
        !chosen)
        return fail(chosen.error());
    Router &router = (*services)->router();
    if (parser.isSet("embed") && !router.embedder())
        return fail(
            Tr::tr("The settings name no embedding model. Choose one on the Routing page."));

    RouteRequest request = routeRequestFor({}, {*catalog});
    request.options.count = qsizetype(*top);
    request.waitsForIndex = true;
    QStringList notes;
    for (const QString &query : *queries) {
        request.text = query;
        const Ranking ranking = awaitRanking(router, request);
        if (console.wantsJson())
            console.print(lineOfJson(query, ranking, parser.isSet("explain")));
        else
            console.print(
                (parser.isSet("queries") ? "=== " + query.simplified() + u'\n' : QString())
                + linesOfText(ranking, parser.isSet("explain")));
        if (ranking.matches.isEmpty() && !parser.isSet("queries"))
            console.note(catalog->leavesOutExamples()
                             ? Tr::tr("None of your skills has any of these words. The examples "
                                      "are left out, unless the routing settings ask for them.")
                             : Tr::tr("No skill has any of these words."));
        for (const QString &note : ranking.notes) {
            if (notes.contains(note))
                continue;
            notes.append(note);
            console.note(Tr::tr("warning: %1").arg(note));
        }
    }
    return ExitStatus::Success;
}

} // namespace

Command routeCommand()
{
    return {"route",
            Tr::tr("Shortlist the skills for a request, without a chat model."),
            declareRouteCall,
            route,
            {{"query", QJsonValue()}, {"skills", QJsonArray()}}};
}

} // namespace sw::cli
