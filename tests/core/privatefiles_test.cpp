#include "core/library/privatefiles.h"
#include "core/lint/textchecks.h"
#include "tests/support/check.h"

#include <QRandomGenerator>

using namespace sw;

class PrivateFilesTest final : public QObject
{
    Q_OBJECT

    /// The lines of a made-up key.
    static QByteArrayList keyLines()
    {
        QRandomGenerator random(7);
        QByteArrayList lines;
        while (lines.size() < 4) {
            QByteArray bytes;
            while (bytes.size() < 48)
                bytes.append(char(random.bounded(256)));
            lines.append(bytes.toBase64());
        }
        return lines;
    }

private slots:
    void aToolsStateIsKnownByItsName()
    {
        for (const char *path : {".git/config", "a/.GIT", ".env", "x/.env.local", ".ssh/id",
                                 "node_modules/a/b.js", "a/__pycache__/b.pyc", "Icon\r", "._a.md"})
            QVERIFY2(isToolState(path), path);
        for (const char *path : {"_rels/.rels", ".env.example", ".env.local.sample", ".gitignore",
                                 ".github/a.yml", "env.py", ".claude-plugin/plugin.json"})
            QVERIFY2(!isToolState(path), path);
    }

    void aCredentialIsKnownByWhatItHolds_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<bool>("isPrivate");
        const auto row = [](const char *path, const QByteArray &contents, bool isPrivate) {
            QTest::newRow(path + (' ' + contents.left(30)))
                << QString(path) << contents << isPrivate;
        };
        row("a.p12", "", true);
        row("prod.env", "DB_PASSWORD=hunter2\n", true);
        row("prod.env", "\xEF\xBB\xBFURL=postgres://me:hunter2@db/x\r\n", true);
        row("prod.env", "DB_PASSWORD=\nPORT=80\nAPI_KEY=your-key\nTOKEN=${TOKEN}\n", false);
        row("config.yaml", "api_key: q8Zr2LmX9vTb4NcW # ours\n", true);
        row("config.yaml", "max_token: 4096\npassword: changeme\ntoken: string\n", false);
        row("credentials.json", "{\"password\": \"hunter2\"}", true);
        row("prod.env", "DB_PASSWORD=!Sup3rS3cret9xQ", true);
        row("credentials", "aws_secret_access_key = /Kq83hZp0aLw7Rb", true);
        row("config.yaml.bak", "password: $Kq83hZp0aLw7", true);
        row("settings.xml", "<password>Kq83hZp0aLw7</password>", true);
        row("prod.env", "PASSWORD=$DB_PASS\nSSH_KEY=~/.ssh/id_rsa\n", false);
        row("s.env", "API_KEY=\n", false);
        row("config.yaml", "password: hunter2\n", true);
        row("config.yaml", "db_password: 880214\n", true);
        row("config.yaml", "url: mysql://me:hunter2@db/x\n", true);
        row("design-tokens.json", "{\"color\": \"#fff\"}", false);
        row(".netrc", "machine a login me password hunter2", true);
        row("token.txt", "q8Zr2LmX9vTb4NcW\n", true);
        row("reset-password.html", "<p>password: hunter2</p>", false);
        row("secrets.md", "token=q8Zr2LmX9vTb4NcW", false);
        row("ca.pem", "-----BEGIN CERTIFICATE-----\n" + keyLines().join('\n'), false);
    }

    void aCredentialIsKnownByWhatItHolds()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, contents);
        QFETCH(bool, isPrivate);
        QCOMPARE(isCredential(path, contents), isPrivate);
    }

    void aPrivateKeyIsFoundInAnyEscaping()
    {
        for (const QByteArray lineEnd : {"\n", "\r\n", "\n    ", "\\n", "\\\\n", "\\r\\n", "%0A",
                                         "&#10;", " ", "\\n\" +\n \""}) {
            const QByteArray text = "key: \"-----BEGIN PRIVATE KEY-----" + lineEnd
                                    + keyLines().join(lineEnd) + lineEnd
                                    + "-----END PRIVATE KEY-----\"";
            QVERIFY2(isCredential("account.json", text) && !isCredential("client.py", text),
                     lineEnd);
            const QString replaced = withKeysReplaced(text);
            for (const QByteArray &line : keyLines())
                QVERIFY2(!replaced.contains(line.left(20)), lineEnd);
        }
    }
};

SW_SUITE(PrivateFilesTest)
#include "privatefiles_test.moc"
