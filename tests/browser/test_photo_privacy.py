"""Only a photo's pixels, and its day, leave the phone."""

import io
import random
from urllib.parse import parse_qs, urlsplit

import pillow_heif
import pytest
from PIL import ExifTags, Image, PngImagePlugin
from playwright.sync_api import expect

from tests.browser.harness import sample
from vision.decoding import decode_photo

pillow_heif.register_heif_opener()

SECRET = "12 Cedar Lane"
NO_CANVAS = "HTMLCanvasElement.prototype.toBlob = (done) => done(null)"


def photo_with_secrets(file_format, picture=None, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = SECRET
    exif[ExifTags.Base.Orientation] = 6 if file_format == "JPEG" else 1
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = SECRET
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2024:12:19 21:40:00"
    text = PngImagePlugin.PngInfo()
    text.add_text("Location", SECRET)
    notes = {"exif": exif.tobytes(), "xmp": SECRET.encode(), "comment": SECRET, "pnginfo": text}
    file = io.BytesIO()
    (picture or Image.open(sample("north")).reduce(8)).save(file, file_format, **notes, **options)
    assert SECRET.encode() in file.getvalue()
    film = b"\0\0\0\x15mpvd" + SECRET.encode()  # As after a motion photo.
    return file.getvalue() + (b"" if file_format in ("TIFF", "GIF") else film)


def noise():
    return Image.frombytes("RGB", (1600, 1200), random.Random(1).randbytes(1600 * 1200 * 3))


def sent(phone, content):
    """What reaches the server of this file, and the day that goes with it."""
    expect(phone.heading).to_be_visible()
    with phone.page.expect_request("**/api/photos?*") as upload:
        file = {"name": "photo", "mimeType": "image/jpeg", "buffer": content}
        phone.page.set_input_files("#gallery", file)
    [day] = parse_qs(urlsplit(upload.value.url).query).get("taken", [None])
    return upload.value.post_data_buffer, day


def test_every_format_keeps_its_pixels_and_its_day_and_nothing_else(phone):
    for file_format in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF"):
        original = photo_with_secrets(file_format, progressive=True)
        content, day = sent(phone, original)
        assert (SECRET.encode() in content, day) == (False, "2024-12-19"), file_format
        assert (decode_photo(content).pixels == decode_photo(original).pixels).all(), file_format
    for other in (photo_with_secrets("GIF"), b"\0\0\0\x10ftypqt  " + bytes(50) + SECRET.encode()):
        assert SECRET.encode() not in sent(phone, other)[0]


@pytest.mark.parametrize("script", ["", NO_CANVAS], ids=["shrunk", "no canvas"])
def test_a_large_photo_leaks_nothing_either(new_phone, server, script):
    phone = new_phone(None)
    phone.page.add_init_script(script)
    phone.page.goto(server.link)
    original = photo_with_secrets("JPEG", noise(), quality=98)
    content, day = sent(phone, original)
    assert (SECRET.encode() in content, day) == (False, "2024-12-19")
    assert decode_photo(content).size == (1200, 1600)
    assert (len(content) < 0.9 * len(original)) == (not script)


def test_a_photo_that_an_earlier_release_left_waiting_is_stripped_and_keeps_its_day(phone):
    head, picture = photo_with_secrets("JPEG")[:2000], photo_with_secrets("PNG")
    expect(phone.heading).to_be_visible()
    phone.page.evaluate(
        """async (bytes) => {
          const { withStore } = await import("./web/outbox_store.js");
          const key = new URLSearchParams(location.search).get("key");
          const [content, details] = [Uint8Array.from(bytes).buffer, { batch: "b", head: "2000" }];
          const item = { id: "1-1", key, from: "", route: "photos", content, details };
          await withStore((store) => store.put(item));
        }""",
        list(head + picture),
    )
    with phone.page.expect_request("**/api/photos?*taken=2024-12-19*") as upload:
        phone.page.reload()
    content = upload.value.post_data_buffer
    assert SECRET.encode() not in content
    assert decode_photo(content).size == decode_photo(picture).size


def test_an_iphones_photo_from_an_earlier_day_offers_that_day(phone):
    content = photo_with_secrets("HEIF", Image.open(sample("north")).reduce(2), quality=70)
    phone.choose_photo({"name": "a.heic", "mimeType": "image/heic", "buffer": content})
    phone.tap("More")
    phone.tap("Use that day")
    expect(phone.page.locator('[data-open="day"]')).to_contain_text("19 December 2024")
