#include "core/lint/secrets.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

/// The key's line breaks may be escaped as in JSON, a string literal, XML or a URL.
const QString privateKeyBody =
    uR"(PRIVATE(?: |%20|\+)KEY(?: BLOCK)?-----(?:(?&gap)*+[\w-]++: [^\n\\]*+)*+(?&gap)*+\K)"
    uR"((?=(?:(?&gap)*+(?&digit)){60})(?:(?&gap)*+(?&digit))++)"
    uR"((?(DEFINE)(?<gap>\s|\\++[rn]|\\u000[aAdD]|%0[aAdD]|&#x?\w{1,2};|["'][\s+,\\]*+["']))"
    uR"((?<digit>[A-Za-z0-9+/=]|\\++/|\\u00[23][bBdDfF]|%[23][bBdDfF])))"_s;

bool isFiller(QStringView value)
{
    static const QRegularExpression filler(
        u"example|your|xxxx|abcde|12345|dummy|redacted|placeholder"_s,
        QRegularExpression::CaseInsensitiveOption);
    return value.left(100).contains(filler);
}

bool looksRandom(QStringView value)
{
    const qsizetype variety = QSet<QChar>(value.begin(), value.end()).size();
    const bool hasDigit = std::ranges::any_of(value, [](QChar c) { return c.isDigit(); });
    return !isFiller(value) && variety >= (hasDigit ? 10 : 22);
}

/// Whether `value` is real: not a variable, a type name, a path, a sample or a prompt to fill it
/// in.
bool isFilledIn(QStringView value)
{
    static const QRegularExpression placeholder(
        uR"(^[<{(\[#]|^[*.]+$|^\$[a-z_]+$|^%\w+%$|^[~.]*/(?-i:[a-z\d_./-]+)$|\$[{(]|\.\.\.)"
        uR"(|^\d+$|^\$?(?-i:[A-Z\d]+(?:_[A-Z\d]+)+)=?$|^(?-i:[A-Z]+)=$|^https?:|[^\x20-\x7E])"
        uR"(|change|replace|insert|here$|sample|fake|test|todo|xxx|abc123)"
        uR"(|^(?:my[-_]?)?(?:true|false|null|none|string|required|optional|pass(?:word)?|secret|token|key|postgres|admin|root)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return value.size() >= 4 && !isFiller(value) && !value.contains(placeholder);
}

} // namespace

QList<TextRange> secretsIn(const QString &text)
{
    static const QRegularExpression secret(
        uR"(\b(?:sk-(?:ant-|proj-|or-)[\w-]{32,}+|sk-[A-Za-z0-9]{32,}+|[sr]k_live_\w{24,}+|gh[pousr]_\w{36,}+)"
        uR"(|github_pat_\w{60,}+|glpat-[\w-]{20,}+|(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|hf_[A-Za-z0-9]{34,}+)"
        uR"(|xox[abpr]-[\w-]{24,}+|LTAI[A-Za-z0-9]{16,20}\b|AKID[A-Za-z0-9]{32}\b))"
        uR"(|(?i:aws_?secret_?access_?key)\W{1,6}\K[A-Za-z0-9+/]{40}\b|AccountKey=\K[A-Za-z0-9+/]{86}==)"
        uR"(|://[\w.-]++:\K[A-Za-z0-9]{16,}+(?=@)|)"_s
        + privateKeyBody);
    QList<TextRange> secrets;
    for (const QRegularExpressionMatch &match : secret.globalMatch(text)) {
        if (looksRandom(match.capturedView()))
            secrets.append({match.capturedStart(), match.capturedLength()});
    }
    return secrets;
}

bool holdsPrivateKey(const QString &text)
{
    static const QRegularExpression key(privateKeyBody);
    if (text.startsWith("-----BEGIN ") && text.left(60).contains("PRIVATE KEY"))
        return true;
    for (const QRegularExpressionMatch &match : key.globalMatch(text)) {
        if (looksRandom(match.capturedView()))
            return true;
    }
    return false;
}

bool holdsSecretValue(const QString &text, bool isForSecrets)
{
    static const QRegularExpression assignment(
        uR"((?:pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|secret|private|app)[-_]?key|_key(?= *=)|_auth|\bauth|key-data|密码|密钥))"
        uR"(["']?[ \t]*+[:=：][ \t]*+["']?+(?|([^\s"',;]++)(?=["',;]|[ \t]*+(?:#|$)))"
        uR"()|<(?:password|passphrase|token|secret)>([^\s<]++)<|\bBearer ([\w.~+/=-]++)|://[^\s/:@]++:([^\s/@]++)@|\blogin\s++\S++\s++password\s++(\S++))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    // A file that holds only the secret, or one in the format of .pgpass or a cookie jar.
    static const QRegularExpression bare(
        uR"(\A\s*+(?:(?:[^\s:]++:){4})?([^\s=:]++=*+)\s*+\z|\t(?:TRUE|FALSE)\t\d++\t[^\t\n]++\t(\S++))"
        uR"(|"(?:domain|httpOnly)["][^{}]*?"value": *+"([^"]++)["])"_s);
    static const QRegularExpression password(uR"(^(?:<?pass(?:word|wd|phrase)|密码|://))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pin(uR"(^\d{4,}$)"_s);
    const auto lastOf = [](const QRegularExpressionMatch &match) {
        return match.capturedView(match.lastCapturedIndex());
    };
    for (const QRegularExpressionMatch &match : assignment.globalMatch(text)) {
        const QStringView value = lastOf(match);
        // People choose passwords, so those need not look random, and may be all digits.
        const bool isPassword = match.capturedView().contains(password);
        const bool isPin = value.contains(pin) && !isFiller(value);
        if (isFilledIn(value) ? isForSecrets || isPassword || looksRandom(value)
                              : isPassword && isPin)
            return true;
    }
    if (const QRegularExpressionMatch match = bare.match(text);
        isForSecrets && match.hasMatch() && isFilledIn(lastOf(match)))
        return true;
    return !secretsIn(text).isEmpty();
}

} // namespace sw
