#include "ui/scripts/environmentdialog.h"

#include "core/base/textrange.h"
#include "core/script/environmentbuild.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"

#include <QProgressBar>

namespace sw::ui {

EnvironmentDialog::EnvironmentDialog(Workspace &workspace, const SkillInfo &skill, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Virtual Environment"));
    const VirtualEnvironment environment(workspace.home().environmentsFolder(),
                                         pythonRequirementsOf(skill));
    auto *log = new OutputView("environmentLog", tr("Progress"));
    auto *progress = named(new QProgressBar, "environmentProgress", tr("Progress"));
    progress->setRange(0, 0);
    auto *notice = new Notice("environmentNotice");
    QPushButton *close = makeButton(tr("Stop"), "closeEnvironment");
    setLayout(column({makeLabel(tr("Python packages for “%1”").arg(skill.name), "title"),
                      makeLabel(firstCodePoints(environment.packages().join(", "), 600), "muted"),
                      progress, Grow{log}, notice, row({Stretch(), close})},
                     padding, 2 * gap));
    resize(680, 460);

    auto *build = new EnvironmentBuild(environment, this);
    connect(build, &EnvironmentBuild::printed, log, [log](const QString &text) { log->add(text); });
    connect(build, &EnvironmentBuild::finished, this, [=, &workspace](const Result<> &outcome) {
        progress->hide();
        close->setText(tr("Close"));
        if (!outcome)
            return notice->tellError(outcome.error().message);
        notice->tell(Notice::Kind::Success,
                     tr("Done. The skill's scripts now use these packages."));
        workspace.library().rescan();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace sw::ui
