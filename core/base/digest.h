#pragma once

#include <QByteArray>

#include <memory>

struct evp_md_ctx_st;

namespace sw {

/// A hash by OpenSSL, which is several times as fast as QCryptographicHash.
class Digest final
{
public:
    enum class Algorithm { Sha1, Sha256 };

    explicit Digest(Algorithm algorithm = Algorithm::Sha256);

    void add(QByteArrayView bytes);
    /// Call it once, at the end.
    QByteArray result();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

QByteArray sha256Of(QByteArrayView bytes);

/// The name under which git stores these contents, in hexadecimal.
QByteArray gitBlobId(QByteArrayView contents, bool isSha256);

} // namespace sw
