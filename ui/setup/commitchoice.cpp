#include "ui/setup/commitchoice.h"

#include "core/base/background.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/versions/commitreader.h"
#include "core/versions/repository.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {

void makeSetupAtCommit(Workbench &workbench, const QString &commit, QObject *context,
                       const SetupReceiver &receive)
{
    const auto checkOut = [commit, skill = SkillInfo(workbench.skills().current()->skill()),
                           catalog = workbench.catalog(),
                           folder = workbench.services().home().commitsFolder()] {
        return CommitReader(commit).checkOut(skill, catalog, folder);
    };
    inBackground(context, checkOut,
                 [&workbench, receive,
                  now = workbench.setupOfCurrentSkillAlone()](const Result<QString> &found) {
                     receive(found.map([&](const QString &path) {
                         Setup setup = now;
                         setup.skills.first().reference = path;
                         setup.skills.first().usesDraft = false;
                         return workbench.skills().skillSet().withoutStaleValues(setup);
                     }));
                 });
}

void pickSetupAtCommit(Workbench &workbench, QWidget *anchor, const SetupReceiver &receive)
{
    const auto offer = [=, &workbench](const QList<Commit> &commits, const QString &query) {
        const auto choosing = [=, &workbench](const QString &commit) {
            return [=, &workbench] { makeSetupAtCommit(workbench, commit, anchor, receive); };
        };
        QList<QuickPicker::Item> items;
        for (const Commit &commit : commits) {
            if (commit.subject.contains(query.trimmed(), Qt::CaseInsensitive)
                || commit.id.startsWith(query.trimmed()))
                items.append(
                    {commit.subject,
                     commit.author + " · " + QLocale().toString(commit.date, QLocale::ShortFormat),
                     commit.shortId(), choosing(commit.id)});
        }
        if (!query.trimmed().isEmpty())
            items.append({query.trimmed(),
                          Tr::tr("A branch, tag or commit of that name"),
                          {},
                          choosing(query.trimmed())});
        return items;
    };
    inBackground(
        anchor, std::bind_front(commitsOf, SkillInfo(workbench.skills().current()->skill())),
        [=](const QList<Commit> &commits) {
            QuickPicker::openSearch(anchor, Tr::tr("Search commits, or type a branch or a tag"),
                                    std::bind_front(offer, commits));
        });
}

} // namespace sw::ui
