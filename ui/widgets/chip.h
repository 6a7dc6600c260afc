#pragma once

#include <QAbstractButton>

namespace sw::ui {

/// A small rounded label that can also be a button, a toggle, or something to remove.
class Chip final : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Tone { Neutral, Accent, Success, Warning, Error };

    explicit Chip(const QString &label, Tone tone = Tone::Neutral);

    /// Its fill and its text.
    static std::pair<QColor, QColor> colorsOf(Tone tone);
    /// Makes a display-only chip, which takes no focus.
    static Chip *makeTag(const QString &label, Tone tone = Tone::Neutral);

    /// Adds a cross. A click on it, or the Delete key, emits removeRequested().
    void makeRemovable();

    /// Marks it as the chosen one among others, whatever its tone.
    void setOutlined(bool isOutlined);

    QSize sizeHint() const override;

signals:
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString shownText() const;
    QRect crossRect() const;

    const QString m_label;
    const Tone m_tone;
    bool m_isRemovable = false;
    bool m_isOutlined = false;
};

} // namespace sw::ui
