#include "core/base/digest.h"

#include <openssl/evp.h>

namespace sw {

Digest::Digest(Algorithm algorithm)
    : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    static const EVP_MD *const sha1 = EVP_MD_fetch(nullptr, "SHA1", nullptr);
    static const EVP_MD *const sha256 = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    // Without a hash, different contents would pass for the same.
    if (!EVP_DigestInit_ex(m_context.get(), algorithm == Algorithm::Sha1 ? sha1 : sha256, nullptr))
        qFatal("OpenSSL has no SHA digest");
}

void Digest::add(QByteArrayView bytes)
{
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
}

QByteArray Digest::result()
{
    QByteArray hash(EVP_MD_CTX_get_size(m_context.get()), '\0');
    EVP_DigestFinal_ex(m_context.get(), reinterpret_cast<uchar *>(hash.data()), nullptr);
    return hash;
}

QByteArray sha256Of(QByteArrayView bytes)
{
    Digest digest;
    digest.add(bytes);
    return digest.result();
}

QByteArray gitBlobId(QByteArrayView contents, bool isSha256)
{
    Digest digest(isSha256 ? Digest::Algorithm::Sha256 : Digest::Algorithm::Sha1);
    digest.add(QByteArray("blob " + QByteArray::number(contents.size()) + '\0'));
    digest.add(contents);
    return digest.result().toHex();
}

} // namespace sw
