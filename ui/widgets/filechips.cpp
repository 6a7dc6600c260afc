#include "ui/widgets/filechips.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"

namespace sw::ui {

FileChips::FileChips()
{
    setLayout(new FlowLayout);
    hide();
}

void FileChips::askForFile()
{
    chooseFile(window(), tr("Attach a File"), {}, [this](const QString &path) {
        if (!m_paths.contains(path))
            m_paths.append(path);
        showPaths();
    });
}

void FileChips::showPaths()
{
    clearLayout(layout());
    for (const QString &path : std::as_const(m_paths)) {
        Chip *chip =
            named(new Chip(QFileInfo(path).fileName(), Chip::Tone::Accent), "attachedFile");
        chip->makeRemovable();
        connect(chip, &Chip::removeRequested, this, [this, path] {
            m_paths.removeOne(path);
            showPaths();
        });
        layout()->addWidget(chip);
    }
    setVisible(!m_paths.isEmpty());
}

} // namespace sw::ui
