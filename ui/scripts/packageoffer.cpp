#include "ui/scripts/packageoffer.h"

#include "core/run/failedimports.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "ui/scripts/environmentdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/workbench.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

namespace sw::ui {

PackageOffer::PackageOffer(Workbench &workbench)
    : m_workbench(workbench)
    , m_notice(new Notice("packageOffer"))
{
    setLayout(column({m_notice}));
    hide();
}

void PackageOffer::showFor(const Run &run)
{
    showPackages(missingPackagesOf(run, m_workbench.services().scripts().toolchain()));
}

void PackageOffer::showPackages(const QList<MissingPackage> &packages)
{
    constexpr qsizetype mostShown = 4;
    m_packages = packages;
    QStringList lines;
    QList<Notice::Remedy> remedies;
    for (const MissingPackage &package : packages.mid(0, mostShown)) {
        if (package.language == MissingPackage::Language::Python) {
            lines.append(tr("Python cannot import %1, which “%2” needs.")
                             .arg(package.module, package.skill.name));
            remedies.append(
                {tr("Install %1").arg(package.name), [this, package] { install(package); }});
        } else {
            lines << tr("Node cannot find %1. This installs it for all skills:").arg(package.name)
                  << "$ " + package.command;
            remedies.append({tr("Copy the command for %1").arg(package.name), [package] {
                                 QGuiApplication::clipboard()->setText(package.command);
                             }});
        }
    }
    if (packages.size() > mostShown)
        lines.append(tr("And %1 more.").arg(packages.size() - mostShown));
    if (!packages.isEmpty())
        lines.append(tr("Names come from the output, so install only what you know."));
    m_notice->tell(Notice::Kind::Warning, lines.join(u'\n'), remedies);
    setVisible(!packages.isEmpty());
}

bool PackageOffer::event(QEvent *event)
{
    // A splitter ignores the height of wrapped text, and would cut it off.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        setMinimumHeight(std::max(heightForWidth(width()), 0));
    return QWidget::event(event);
}

void PackageOffer::install(const MissingPackage &package)
{
    auto *dialog = openDialog(
        new EnvironmentDialog(m_workbench.services(), package.skill, window(), package.name));
    connect(dialog, &EnvironmentDialog::built, this, [this, package] {
        m_packages.removeIf(std::bind_front(&MissingPackage::isSameAs, &package));
        if (m_packages.isEmpty())
            m_notice->tell(Notice::Kind::Success,
                           tr("%1 is installed. Try again.").arg(package.name));
        else
            showPackages(m_packages);
    });
}

} // namespace sw::ui
