"""What the words on a sign-up sheet mean, in the languages that such sheets come in.

Words are compared without case or accents. One that ends in * stands for all that start so.
"""

import re
import unicodedata
from typing import Literal

Meaning = Literal["", "name", "first", "last", "wish", "status", "coming", "cancelled"]
MEANINGS: dict[Meaning, str] = {
    "": "not used",
    "name": "name",
    "first": "first name",
    "last": "surname",
    "wish": "role or team",
    "status": "status",
    "coming": "coming (yes or no)",
    "cancelled": "cancelled (yes or no)",
}
NAMING: tuple[Meaning, ...] = ("name", "first", "last")
LONGEST_PHRASE = 200


def words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text[:LONGEST_PHRASE])
    return re.findall(r"[^\W_]+", _folded(spaced))


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")


class Words:
    def __init__(self, words: str) -> None:
        every = _folded(words).split()
        self._whole = {word for word in every if not word.endswith("*")}
        self._starts = tuple(word[:-1] for word in every if word.endswith("*"))

    def __contains__(self, word: str) -> bool:
        return word in self._whole or word.startswith(self._starts)

    def among(self, words: list[str]) -> bool:
        return any(word in self for word in words)


_NAME = Words(
    "name names fullname nickname nom noms namen nombre nombres nome nomi nomes naam namn navn "
    "nimi nafn jméno meno név nume ime ad adı isim nazwa имя фио імʼя ім'я піб име όνομα "
    "ονοματεπώνυμο 名前 お名前 氏名 姓名 名字 이름 성명 שם الاسم اسم ชื่อ"
)
_PERSON = Words(
    "player players participant* attendee* guest guests person people who member members "
    "joueur* joueuse* spieler* teilnehm* jugador* asistente* giocator* partecipant* jogador* "
    "speler* deelnemer* spelare deltagare deltager* pelaaja* gracz* uczestni* hráč* игрок* "
    "участник* учасник* гравець 参加者 玩家"
)
_FIRST = Words(
    "forename* firstname prénom* vorname* voornaam förnamn fornavn etunimi imię křestní keresztnév"
)
_LAST = Words(
    "surname* lastname famille nachname* familienname apellido* cognome sobrenome apelido "
    "achternaam efternamn efternavn etternavn sukunimi nazwisko příjmení vezetéknév soyad* "
    "фамилия прізвище επώνυμο 姓"
)
_EARLIER, _LATER = Words("first given christian"), Words("last family second")
ROLE = Words(
    "role roles seat seats character* team teams house houses faction* side world planet "
    "équipe maison personnage rolle haus fraktion rol equipo casa facción personaje ruolo "
    "squadra fazione personaggio papel equipe huis lag roll rooli rola drużyna ród tým "
    "роль команда дом фракция персонаж 役割 チーム 角色"
)
_WISH = Words(
    "choice* wish* preference* pick choix souhait* wunsch* wahl erstwahl zweitwahl opción "
    "preferencia* elección scelta preferenza escolha voorkeur keuze wybór выбор пожелани*"
)
_STATUS = Words("status state statut état estado stato situação tila stav статус состояние")
_COMING = Words("attending coming attend rsvp going présent présence teilnahme zusage")
_WILL_COME = Words(
    "confirm* registered booked paid complete* accepted approved active valid ok checked attended "
    "come inscrit* payé* vient viendra bestätigt angemeldet bezahlt kommt dabei pagad* pagat* "
    "conferm* asist* viene bevestigd betaald komt придет приду идет будет участву* подтвержд* "
    "оплачен* зарегистр* прийде"
)
_GONE = Words(
    "cancel* refund* void voided withdr* declined deleted revoked expired transferred rejected "
    "waitlist* waiting dropped annul* rembours* désist* attente storn* abgesagt abgemeldet "
    "erstattet warteliste anulad* reembols* espera rimborsat* geannuleerd afgemeld wachtlijst "
    "avbokad aflyst peruttu anulowan* zrušen* отмен* возврат* скасовано キャンセル 取消 已取消"
)
NOT = Words("not no never except but avoid least pas sauf nicht kein* außer non nie не нет кроме")
_PARTLY = Words("partial* partly payment")
_YES = Words("yes y true x 1 oui ja si sim tak ano да так")
_NO = Words("no n false 0 non nein nee nej não nie ne нет ні")
_OTHER = Words(
    "email mail courriel correo почта timestamp horodat* zeitstempel date datum fecha дата time "
    "phone téléphone telefon* телефон mobile address age notes comments id number paid pronouns "
    "diet* allerg* ticket order quantity price"
)
_ANOTHERS = Words(
    "event emergency company organi* club group user username discord parent guardian friend* "
    "kin venue file product item card street city marital check checkin checked delivery before "
    "played previous* événement veranstaltung* evento billet urgence"
)
_BUYER = Words("buyer purchaser billing booker customer contact order acheteur käufer* comprador")
_FAVOURED = Words("badge preferred display")
_ASIDES = Words(
    "what whats is are your you the a of full real preferred assigned or and please enter s "
    "complet completo vollständiger votre ton dein ihr de du et und y e i и ваше полное list"
)
_TITLE = Words(
    "signup* ups roster list players attendees participants names guests megagame* game cast "
    "registration* responses bookings export* report total session event playtest convention "
    "monday tuesday wednesday thursday friday saturday sunday tonight liste inscri* joueurs "
    "samedi dimanche anmeldung* teilnehmer* spieler* samstag sonntag lista jugadores "
    "participantes elenco deelnemers список игроки участники игра"
)
_ORDINALS = (
    Words("second 2nd 2 backup alternat* other zweit* deuxième segund* seconda второй"),
    Words("third 3rd 3 dritt* troisième tercer* terza третий"),
)
_FORM = re.compile(r"\S+@\S+\.\w+|[\d\s()+:/.,$£€#TZ-]*\d[\d\s()+:/.,$£€#TZ-]*([AP]M.*)?")


def is_data(cell: str) -> bool:
    """An address, a number or a date: neither a name nor a heading."""
    return bool(_FORM.fullmatch(cell[:80]))


def meaning(heading: str) -> Meaning:
    """What is in brackets or after the question is an aside, unless it is all that tells."""
    main = re.sub(r"\(.*?\)|(?<=\?).*", "", heading[:LONGEST_PHRASE])
    return _meaning(words_of(main)) or _meaning(words_of(heading))


def _meaning(words: list[str]) -> Meaning:
    named = _NAME.among(words)
    if _ANOTHERS.among(words):
        return ""
    if _STATUS.among(words):
        return "status"
    if _GONE.among(words):
        return "cancelled" if len(words) <= 3 else ""
    if _COMING.among(words) and not named:
        return "cancelled" if NOT.among(words) else "coming"
    if ROLE.among(words) or _WISH.among(words):
        return "" if NOT.among(words) else "wish"
    if _OTHER.among(words) and not (named and (_PERSON.among(words) or "holder" in words)):
        return ""
    bare = named or len(words) == 1
    first = _FIRST.among(words) or (bare and _EARLIER.among(words))
    last = _LAST.among(words) or (bare and _LATER.among(words))
    joined = named and not {"and", "et", "und", "y", "e", "и"}.isdisjoint(words)
    if first != last and not joined:
        return "first" if first else "last"
    return "name" if named or first or (_PERSON.among(words) and _is_plain(words)) else ""


def _is_plain(words: list[str]) -> bool:
    kinds = (_ASIDES, _NAME, _PERSON, _FIRST, _LAST, _EARLIER, _LATER, ROLE, _WISH, _FAVOURED)
    return all(any(word in kind for kind in kinds) for word in words)


def is_plain(heading: str) -> bool:
    """Whether it says only what it is, as "Preferred team" does and "Meal choice" does not."""
    return _is_plain(words_of(re.sub(r"\(.*", "", heading[:LONGEST_PHRASE])))


def is_heading(cell: str) -> bool:
    return not is_data(cell) and (bool(meaning(cell)) or _OTHER.among(words_of(cell)))


def asks_for_names(cell: str) -> bool:
    """Beyond doubt: "Ime" does, but "Ime Udoka" is somebody."""
    clear = is_plain(cell) or "name" in words_of(cell) or cell.endswith(("?", ":"))
    return clear and meaning(cell) in NAMING


def is_of_another(heading: str) -> bool:
    """Whether it asks about something else: a past game, a friend, or what is not wanted."""
    words = words_of(heading)
    return _ANOTHERS.among(words) or NOT.among(words)


def standing(heading: str) -> int:
    """Among columns of names: the attendee's counts before the buyer's."""
    words = words_of(heading)
    return 2 * _FAVOURED.among(words) + _PERSON.among(words) - 4 * _BUYER.among(words)


def preference(heading: str) -> int:
    """0 for a first choice, 1 for a second."""
    words = words_of(heading)
    return next((n for n, ordinal in enumerate(_ORDINALS, 1) if ordinal.among(words)), 0)


def is_title(line: str) -> bool:
    words = words_of(line)
    dated = re.search(r"\b(19|20)\d\d\b|\d[/.]\d|\d(st|nd|rd|th)\b", line[:LONGEST_PHRASE])
    return bool(dated) or _TITLE.among(words) or len(words) > 7 or line.startswith(("#", "sep="))


def says_gone(cell: str) -> bool:
    """ "Refunded" and "Not attending" do; "Not refunded" and "Partially refunded" do not."""
    words = words_of(cell)
    if NOT.among(words):
        return _COMING.among(words)
    return _GONE.among(words) and not _PARTLY.among(words)


def says_coming(cell: str) -> bool:
    """Beyond doubt. "Not paid" does not, and nor does any word that is not known here."""
    words = words_of(cell)
    sure = says_yes(cell) or _COMING.among(words) or _WILL_COME.among(words)
    sure |= _GONE.among(words) and _PARTLY.among(words)
    return sure and not NOT.among(words)


def is_only_gone(line: str) -> bool:
    """Such as "Waiting list", with no name beside it."""
    kinds = (_GONE, _ASIDES, _TITLE, _COMING, NOT)
    return says_gone(line) and all(any(w in kind for kind in kinds) for w in words_of(line))


def says_yes(cell: str) -> bool:
    return _YES.among(words_of(cell)[:1])


def says_no(cell: str) -> bool:
    return _NO.among(words_of(cell)[:1]) or says_gone(cell)
