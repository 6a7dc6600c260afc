#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace sw {

/// An expected failure. The message is for the user: it names the cause and, if known, the remedy.
struct Error
{
    QString message;
    QString code; ///< Set where callers or scripts tell failures apart.
    int line = 0; ///< 1-based; 0 where no text is at fault.

    bool operator==(const Error &) const = default;
};

template<typename T = void>
using Result = tl::expected<T, Error>;

/// Qt wants this of a signal's argument, and tl::expected's own does not compile for void.
inline bool operator==(const Result<> &left, const Result<> &right)
{
    return left ? right.has_value() : !right && left.error() == right.error();
}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(QString message, QString code = {}, int line = 0)
{
    return fail(Error{std::move(message), std::move(code), line});
}

} // namespace sw
