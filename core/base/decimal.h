#pragma once

#include <QByteArray>

#include <compare>
#include <optional>

namespace sw {

/// A number exactly as JSON states it. A double has only 15 digits, and cannot hold 0.01.
class Decimal final
{
public:
    /// `literal` follows JSON's grammar.
    explicit Decimal(const QByteArray &literal);

    bool isInteger() const { return m_exponent >= 0; }

    /// Returns nullopt if `divisor` is zero or has more than 18 significant digits.
    std::optional<bool> isMultipleOf(const Decimal &divisor) const;

    /// A form that is identical for all spellings of one value, such as `1.0` and `10e-1`.
    QByteArray canonical() const;

    bool operator==(const Decimal &) const = default;
    std::strong_ordering operator<=>(const Decimal &other) const;

private:
    int m_sign = 0;
    QByteArray m_digits; ///< Without zeros at either end, so empty for zero.
    qint64 m_exponent = 0;
};

} // namespace sw
