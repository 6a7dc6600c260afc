#include "core/base/decimal.h"

#include <algorithm>

namespace sw {

Decimal::Decimal(const QByteArray &literal)
{
    const QByteArrayList parts = literal.toLower().split('e');
    const QByteArray fraction = parts.first().split('.').value(1);
    const QByteArray digits = QByteArray(parts.first()).replace('-', "").replace('.', "");
    const auto isSignificant = [](char digit) { return digit != '0'; };
    const auto first = std::find_if(digits.begin(), digits.end(), isSignificant);
    if (first == digits.end())
        return;
    const auto last = std::find_if(digits.rbegin(), digits.rend(), isSignificant).base();
    m_sign = literal.startsWith('-') ? -1 : 1;
    m_digits = QByteArray(first, last - first);
    m_exponent = parts.value(1).toInt() - fraction.size() + (digits.end() - last);
}

std::optional<bool> Decimal::isMultipleOf(const Decimal &divisor) const
{
    constexpr qsizetype maxDigits = 18;
    // A divisor of 18 digits has fewer than 64 factors of 2 or 5, so more zeros change nothing.
    constexpr qint64 maxZeros = 64;
    if (divisor.m_sign == 0 || divisor.m_digits.size() > maxDigits)
        return {};
    if (m_sign == 0 || m_exponent < divisor.m_exponent)
        return m_sign == 0;
    const quint64 modulus = divisor.m_digits.toULongLong();
    const QByteArray zeros(std::min(m_exponent - divisor.m_exponent, maxZeros), '0');
    quint64 remainder = 0;
    for (const char digit : m_digits + zeros)
        remainder = (10 * remainder + quint64(digit - '0')) % modulus;
    return remainder == 0;
}

QByteArray Decimal::canonical() const
{
    return (m_sign < 0 ? "-0" : "0") + m_digits + 'e' + QByteArray::number(m_exponent);
}

std::strong_ordering Decimal::operator<=>(const Decimal &other) const
{
    if (m_sign != other.m_sign)
        return m_sign <=> other.m_sign;
    const qint64 moreDigits =
        (m_digits.size() + m_exponent) - (other.m_digits.size() + other.m_exponent);
    const qint64 bySize = moreDigits != 0 ? moreDigits : m_digits.compare(other.m_digits);
    return m_sign < 0 ? 0 <=> bySize : bySize <=> 0;
}

} // namespace sw
