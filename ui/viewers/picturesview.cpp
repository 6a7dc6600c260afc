#include "ui/viewers/picturesview.h"

#include "ui/viewers/picturedecoding.h"
#include "ui/viewers/viewerpool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollArea>

namespace sw::ui {

ImageView::ImageView()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Show at full size"));
    connect(this, &ImageView::clicked, this, &ImageView::enlarge);
}

void ImageView::enlarge()
{
    auto *picture = named(new QLabel, "enlargedPicture", tr("Picture"));
    picture->setPixmap(QPixmap::fromImage(m_image));
    picture->setAlignment(Qt::AlignCenter);
    QScrollArea *area = makeScrollArea(column({picture}));
    area->setFocusPolicy(Qt::StrongFocus);
    auto *dialog = new QDialog(window());
    dialog->setWindowTitle(tr("Picture"));
    QPushButton *close = makeButton(tr("Close"), "closePicture");
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->setLayout(column({Grow{area}, row({Stretch(), close})}, gap, padding));
    dialog->resize((picture->sizeHint() + QSize(48, 96)).boundedTo(window()->size()));
    openDialog(dialog);
}

void ImageView::setImage(const QImage &image)
{
    m_image = image;
    m_scaled = {};
    updateGeometry();
    update();
}

QSize ImageView::sizeHint() const
{
    return sizeAt(width());
}

int ImageView::heightForWidth(int width) const
{
    return sizeAt(width).height();
}

QSize ImageView::sizeAt(int width) const
{
    constexpr int highest = 720;
    if (m_image.isNull())
        return {0, 0};
    const QSize size = m_image.deviceIndependentSize().toSize();
    return size.scaled(size.boundedTo({width, highest}), Qt::KeepAspectRatio).expandedTo({3, 3});
}

void ImageView::paintEvent(QPaintEvent *)
{
    if (m_image.isNull())
        return;
    const QRect area({}, sizeAt(width()));
    if (const QSize pixels = area.size() * devicePixelRatio(); m_scaled.size() != pixels)
        m_scaled = QPixmap::fromImage(
            m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QPainter painter(this);
    painter.drawPixmap(area, m_scaled);
    painter.setPen(colors().line);
    painter.drawRect(area.adjusted(0, 0, -1, -1));
}

PicturesView::PicturesView(QList<EncodedPicture> pictures, QList<EncodedPicture> under)
    : m_pictures(std::move(pictures))
    , m_under(std::move(under))
    , m_image(named(new ImageView, "filePicture", tr("Picture")))
    , m_notice(new Notice("pictureNotice"))
{
    QBoxLayout *rows = column({m_image, m_notice}, 4);
    setLayout(rows);
    if (m_pictures.size() > 1) {
        m_position = named(makeLabel({}, "hint"), "pagePosition");
        m_position->setWordWrap(false);
        m_previous = makeIconButton("left", tr("Previous page"), "previousPage");
        m_next = makeIconButton("right", tr("Next page"), "nextPage");
        connect(m_previous, &QPushButton::clicked, this, [this] { turnTo(m_page - 1); });
        connect(m_next, &QPushButton::clicked, this, [this] { turnTo(m_page + 1); });
        rows->insertLayout(0, row({m_previous, m_position, m_next, Stretch()}, 4));
    }
    turnTo(0);
}

void PicturesView::turnTo(qsizetype page)
{
    m_page = page;
    if (m_position) {
        m_position->setText(tr("Page %1 of %2").arg(page + 1).arg(m_pictures.size()));
        m_previous->setEnabled(page > 0);
        m_next->setEnabled(page + 1 < m_pictures.size());
    }
    const auto decode = [picture = m_pictures[page], under = m_under.value(page)] {
        return decodePicture(picture).and_then([&](const QImage &image) -> Result<QImage> {
            if (under.data.isEmpty())
                return image;
            return decodePicture(under).map(std::bind_front(overlaid, image));
        });
    };
    inViewerPool(Workload::Decoding, this, decode, [this, page](const Result<QImage> &image) {
        if (page != m_page)
            return;
        m_image->setImage(image.value_or(QImage()));
        m_notice->report(image);
    });
}

} // namespace sw::ui
