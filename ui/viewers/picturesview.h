#pragma once

#include "core/preview/preview.h"

#include <QAbstractButton>
#include <QImage>

class QLabel;
class QPushButton;

namespace sw::ui {

class Notice;

/// An image, as large as it is or as the width allows. A click opens it at its full size.
class ImageView final : public QAbstractButton
{
    Q_OBJECT

public:
    ImageView();

    const QImage &image() const { return m_image; }
    void setImage(const QImage &image);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void enlarge();
    QSize sizeAt(int width) const;

    QImage m_image;
    QPixmap m_scaled;
};

/// A picture, or pages one at a time. Each is decoded in the background when it is turned to.
class PicturesView final : public QWidget
{
    Q_OBJECT

public:
    /// Each picture is laid over the one at its place in `under`, if there is one.
    explicit PicturesView(QList<EncodedPicture> pictures, QList<EncodedPicture> under = {});

private:
    void turnTo(qsizetype page);

    const QList<EncodedPicture> m_pictures;
    const QList<EncodedPicture> m_under;
    qsizetype m_page = 0;
    ImageView *m_image;
    Notice *m_notice;
    QLabel *m_position = nullptr; ///< Null for a single picture, like the buttons.
    QPushButton *m_previous = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace sw::ui
