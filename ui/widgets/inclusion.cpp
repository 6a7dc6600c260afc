#include "ui/widgets/inclusion.h"

#include "ui/widgets/controls.h"

#include <QMenu>

namespace sw::ui {

QList<Notice::Remedy> inclusionRemedies(Notice *notice, const QStringList &names,
                                        const std::function<void(const QString &)> &include)
{
    if (names.isEmpty())
        return {};
    const auto choose = [=] {
        auto *menu = new QMenu(notice);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString &name : names)
            menu->addAction(plainCaption(name), notice, std::bind_front(include, name));
        menu->popup(notice->mapToGlobal(notice->rect().bottomRight())
                    - QPoint(menu->sizeHint().width(), 0));
    };
    return {{Notice::tr("Include a file…"), choose}};
}

} // namespace sw::ui
