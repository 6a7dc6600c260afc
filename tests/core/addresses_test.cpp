#include "core/base/git.h"
#include "core/base/tr.h"
#include "core/share/source.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <QTcpServer>

using namespace sw;
using namespace sw::test;

class AddressesTest final : public QObject
{
    Q_OBJECT

private slots:
    void whatPeoplePasteIsUnderstood()
    {
        const auto read = [](const QString &text) {
            const Result<Source> source = Source::parse(text);
            return source ? (source->label() + u' ' + source->page).trimmed() : u"refused"_s;
        };
        const QString kit = "https://github.com/acme/kit";
        for (const QString &text :
             {u"acme/kit"_s, u" github.com/acme/kit/ "_s, u"www.github.com/acme/kit"_s,
              QString(kit + "#readme"), QString(kit + "?tab=readme-ov-file#usage")})
            QCOMPARE(read(text), kit);
        QCOMPARE(read("acme/kit#feature/x"), kit + "#feature/x");
        QCOMPARE(read(kit + "/blob/main/%E5%91%A8%E6%8A%A5/SKILL.md?plain=1#L3"),
                 kit + " main/周报/SKILL.md");
        QCOMPARE(read("https://raw.githubusercontent.com/acme/kit/refs/heads/main/a/SKILL.md"),
                 kit + " main/a/SKILL.md");
        QCOMPARE(read("gitlab.com/a/b/c/-/tree/dev/x?ref_type=heads"),
                 "https://gitlab.com/a/b/c dev/x");
        QCOMPARE(read("git@github.com:acme/kit.git"), "git@github.com:acme/kit.git");
        for (const char *text :
             {"./missing/kit", "downloads/kit.zip", "https://me:pw@github.com/a/b"})
            QCOMPARE(read(text), "refused");
    }

    void anAddressThatASourceNamesIsNeverLocal()
    {
        const Source remote{"https://example.org/acme/kit.git", true};
        QCOMPARE(remote.addressNamed("../lib.git").value(), "https://example.org/acme/lib.git");
        QCOMPARE(Source{"git@example.org:acme/kit"}.addressNamed("../lib").value(),
                 "git@example.org:acme/lib");
        for (const char *address :
             {"/home/me/private", "file:///home/me/private", "private", "ext::sh", "-u"})
            VERIFY_FAILS(remote.addressNamed(address), "not on a server");
        for (const char *own : {"/srv/kit", "file:///srv/kit"})
            VERIFY_FAILS(Source{own}.addressNamed("../lib"), "not on a server");
    }

    void aSilentServerIsGivenUp()
    {
        const Scratch scratch;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const Git git{.folder = scratch.path(),
                      .mayConnect = true,
                      .idleTimeout = std::chrono::milliseconds(300)};
        VERIFY_FAILS(git.run({"ls-remote", u"git://127.0.0.1:%1/x"_s.arg(server.serverPort())}),
                     "silent");
    }
};

SW_SUITE(AddressesTest)
#include "addresses_test.moc"
