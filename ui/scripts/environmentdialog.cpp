#include "ui/scripts/environmentdialog.h"

#include "core/base/textrange.h"
#include "core/library/library.h"
#include "core/sandbox/environmentbuild.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"

#include <QProgressBar>

namespace sw::ui {

EnvironmentDialog::EnvironmentDialog(Services &services, const SkillInfo &skill, QWidget *parent,
                                     const QString &package)
    : QDialog(parent)
{
    setWindowTitle(tr("Virtual Environment"));
    VirtualEnvironment environment(Toolchain::of(services.home()), skill);
    if (!package.isEmpty() && !environment.includes(package))
        environment = VirtualEnvironment(environment.toolchain(), skill, {package});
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
    connect(build, &EnvironmentBuild::finished, this, [=, this, &services] {
        const Result<> &outcome = build->outcome();
        progress->hide();
        close->setText(tr("Close"));
        if (!outcome) {
            notice->tellError(outcome.error().message);
            return;
        }
        notice->tell(Notice::Kind::Success,
                     tr("Done. The skill's scripts now use these packages."));
        services.library().rescan();
        emit built();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace sw::ui
