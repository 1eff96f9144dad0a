import io
import random
import struct
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from models.advice import Advice
from models.messages import Message
from tests.builders import sample_path
from tests.shared_files import shared
from vision.decoding import MAX_BYTES, PhotoError, decode_photo
from vision.engine.pillow.limits import check_pixels

pillow_heif.register_heif_opener()

ORIGINAL = Image.open(sample_path("render-north.jpg")).crop((150, 250, 950, 850))
# How a camera stores a picture that each EXIF orientation turns upright.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
SETTINGS = {
    "HEIF": {"quality": 70, "enc_params": {"preset": "ultrafast"}},
    "AVIF": {"speed": 10},
    "TIFF": {},
}


def saved(image, file_format, **options):
    file = io.BytesIO()
    image.save(file, file_format, **SETTINGS.get(file_format, {"quality": 92}), **options)
    return file.getvalue()


def difference(photo):
    return np.abs(photo.pixels.astype(int) - np.asarray(ORIGINAL)).mean()


def display_p3():
    """The picture in P3's numbers, with a profile made by giving sRGB's the P3 primaries."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    profile = bytearray(srgb.tobytes())  # Its name still says sRGB, as Samsung's does.
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        [offset] = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 65536) for value in xyz))
    wide = ImageCms.profileToProfile(ORIGINAL, srgb, ImageCms.ImageCmsProfile(io.BytesIO(profile)))
    assert np.abs(np.asarray(wide, int) - np.asarray(ORIGINAL)).mean() > 5
    return saved(wide, "JPEG", icc_profile=bytes(profile))


def png_16_bit():
    return cv2.imencode(".png", np.asarray(ORIGINAL)[..., ::-1].astype(np.uint16) * 257)[
        1
    ].tobytes()


def png_with_large_xmp():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "x" * 3_000_000, zip=True)
    return saved(ORIGINAL, "PNG", pnginfo=text)


def in_hdr(file_format, transfer):
    """In BT.2020's primaries, with white at 203 cd/m², by the forward formulas of BT.2100."""
    light = ((np.asarray(ORIGINAL) / 255 + 0.055) / 1.055) ** 2.4
    light = light @ np.array(
        [[0.6274, 0.0691, 0.0164], [0.3293, 0.9195, 0.088], [0.0433, 0.0114, 0.8956]]
    )
    if transfer == "PQ":
        power = (light * 0.0203) ** 0.1593017578
        signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    else:
        scene = light * 0.203 * (light * 0.203 @ [0.2627, 0.678, 0.0593])[..., None] ** (-1 / 6)
        bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    picture = Image.fromarray((signal * 255).round().astype(np.uint8))
    return with_colour_box(picture, file_format, 9, {"PQ": 16, "HLG": 18}[transfer])


def with_colour_box(picture, file_format, primaries, curve):
    data = saved(picture, file_format)
    at = data.index(b"colrnclx") + 8
    return data[:at] + struct.pack(">HH", primaries, curve) + data[at + 4 :]


def raw_file(picture, tags):
    return saved(picture, "TIFF", tiffinfo=tags)


DNG = {ExifTags.Base.DNGVersion: b"\1\4\0\0"}
TRAILER = b"\0\0\1\nPanorama_Shot_Info\xff\x42\xff\xd8" + bytes(500) + b"SEFT"

FORMS = {
    "heic": lambda: saved(ORIGINAL, "HEIF"),
    "avif": lambda: saved(ORIGINAL, "AVIF"),
    "webp": lambda: saved(ORIGINAL, "WEBP"),
    "png with alpha": lambda: saved(ORIGINAL.convert("RGBA"), "PNG"),
    "png with a palette": lambda: saved(ORIGINAL.quantize(), "PNG"),
    "png of 16 bits": png_16_bit,
    "progressive": lambda: saved(ORIGINAL, "JPEG", progressive=True),
    "cmyk": lambda: saved(ORIGINAL.convert("CMYK"), "JPEG"),
    "multi-picture": lambda: saved(
        ORIGINAL, "MPO", save_all=True, append_images=[ORIGINAL.convert("L")]
    ),
    "motion": lambda: saved(ORIGINAL, "JPEG") + b"\0\0\0\x18ftypmp42" + bytes(9999),
    "display p3": display_p3,
    "srgb profile": lambda: saved(
        ORIGINAL,
        "JPEG",
        icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
    ),
    "exif cut short": lambda: saved(ORIGINAL, "JPEG", dpi=(72, 72), exif=b"Exif\0\0MM\0*\0\0"),
    "broken exif in a webp": lambda: saved(ORIGINAL, "WEBP", exif=b"nonsense"),
    "broken exif in a png": lambda: saved(ORIGINAL, "PNG", exif=b"nonsense"),
    "no end marker": lambda: saved(ORIGINAL, "JPEG")[:-2],
    "a trailer in place of the end marker": lambda: saved(ORIGINAL, "JPEG")[:-2] + TRAILER,
    "progressive with no end marker": lambda: saved(ORIGINAL, "JPEG", progressive=True)[:-2],
    "large xmp": png_with_large_xmp,
    "broken exif": lambda: saved(ORIGINAL, "JPEG", exif=b"Exif\0\0nonsense"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_decodes_like_the_original(form):
    photo = decode_photo(FORMS[form]())
    assert difference(photo) < 3.5
    assert photo.advice == ()


@pytest.mark.parametrize("file_format", ["HEIF", "AVIF"])
@pytest.mark.parametrize("transfer", ["PQ", "HLG"])
def test_hdr_is_converted(transfer, file_format):
    photo = decode_photo(in_hdr(file_format, transfer))
    assert difference(photo) < 8
    assert photo.advice == ()


@pytest.mark.parametrize(
    "make",
    [
        lambda: saved(ORIGINAL, "JPEG", icc_profile=b"nonsense"),
        lambda: with_colour_box(ORIGINAL, "HEIF", 10, 17),
    ],
)
def test_colours_that_cannot_be_converted_are_kept_with_advice(make):
    photo = decode_photo(make())
    assert difference(photo) < 3.5
    assert photo.advice == (Advice.COLOURS_OFF,)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}])
def test_a_jpeg_that_is_cut_anywhere_is_refused(options):
    data = saved(ORIGINAL, "JPEG", **options)
    for end in range(1000, len(data) - 500, len(data) // 12):
        with pytest.raises(PhotoError, match="damaged"):
            decode_photo(data[:end])


@pytest.mark.parametrize(
    "name",
    [
        "big-xmp.png",
        "exif-cut-short.jpg",
        "exif-no-tiff-header.jpg",
        "exif-no-tiff-header.webp",
        "hdr-hlg.heic",
        "hdr-pq.heic",
        "no-end-marker.jpg",
        "samsung-p3.png",
    ],
)
def test_files_from_other_encoders_decode_like_a_plain_jpeg(name):
    plain = cv2.imread(str(shared("files/exif-no-tiff-header.jpg")), cv2.IMREAD_COLOR_RGB)
    pixels = decode_photo(shared(f"files/{name}").read_bytes()).pixels
    assert np.abs(pixels - plain.astype(int)).mean() < 3.5


def tiff(**options):
    return Image.open(io.BytesIO(saved(ORIGINAL, "TIFF", **options)))


@pytest.mark.parametrize(
    ("make", "file_size", "megapixels"),
    [
        (lambda: Image.open(io.BytesIO(saved(ORIGINAL, "PNG"))), MAX_BYTES, 133),
        (lambda: tiff(compression="tiff_lzw"), 0, 133),
        (lambda: tiff(compression="tiff_lzw", strip_size=2**30), 0, 100),
        (lambda: tiff(tiffinfo={ExifTags.Base.Orientation: 3}), 0, 100),
        (lambda: Image.open(io.BytesIO(saved(ORIGINAL, "HEIF"))), 0, 67),
        (lambda: Image.open(io.BytesIO(saved(ORIGINAL.convert("RGBA"), "HEIF"))), 0, 50),
        (lambda: Image.open(io.BytesIO(saved(ORIGINAL, "WEBP"))), 100_000_000, 40),
    ],
)
def test_the_limit_follows_what_decoding_would_hold(make, file_size, megapixels):
    image = make()
    image._size = (20_000, 20_000)
    with pytest.raises(PhotoError, match=f"like it is {megapixels}"):
        check_pixels(image, file_size)


def test_a_raw_file_with_a_full_preview_is_read():
    assert decode_photo(raw_file(ORIGINAL.resize((2000, 1500)), DNG)).size == (2000, 1500)


@pytest.mark.parametrize("file_format", ["JPEG", "HEIF", "AVIF", "WEBP", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(orientation, file_format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = ORIGINAL.transpose(STORED_AS[orientation]) if orientation > 1 else ORIGINAL
    photo = decode_photo(saved(stored, file_format, exif=exif.tobytes()))
    assert photo.size == ORIGINAL.size
    assert difference(photo) < 5


def test_200_megapixels_are_reduced_and_keep_their_size():
    photo = decode_photo(saved(ORIGINAL.resize((16320, 12240), Image.Resampling.NEAREST), "JPEG"))
    assert photo.size == (16320, 12240)
    assert photo.pixels.shape == (1530, 2040, 3)


def test_a_jpeg_with_odd_sides_is_reduced_too():
    photo = decode_photo(saved(ORIGINAL.resize((3200, 2401)), "JPEG"))
    assert (photo.size, photo.pixels.shape) == ((3200, 2401), (1201, 1600, 3))


def png_claiming(width, height):
    data = saved(ORIGINAL, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


BAD = [
    ("empty", lambda: b""),
    ("damaged", lambda: saved(ORIGINAL, "JPEG")[:20_000]),
    ("damaged", lambda: saved(ORIGINAL, "JPEG")[:30]),
    ("damaged", lambda: saved(ORIGINAL, "PNG")[:20_000]),
    ("damaged", lambda: saved(ORIGINAL, "HEIF")[:5_000]),
    ("damaged", lambda: saved(ORIGINAL, "AVIF")[:5_000]),
    ("damaged", lambda: saved(ORIGINAL, "WEBP")[:5_000]),
    ("a PDF", lambda: b"%PDF-1.7\n"),
    ("a video", lambda: b"\0\0\0\x14ftypqt  " + bytes(99)),
    ("a video", lambda: b"\0\0\0\x18ftypmp42" + bytes(99)),
    ("not a photo", lambda: b"hello"),
    ("black and white", lambda: saved(ORIGINAL.convert("L"), "JPEG")),
    ("black and white", lambda: saved(ORIGINAL.convert("L").convert("RGB"), "JPEG")),
    (
        "black and white",
        lambda: saved(Image.fromarray(np.asarray(ORIGINAL.convert("L"), np.uint16) * 257), "PNG"),
    ),
    ("2500 megapixels; the limit", lambda: png_claiming(50_000, 50_000)),
    ("400000 × 330 pixels; the limit", lambda: png_claiming(400_000, 330)),
    ("1 × 100000000 pixels; the limit", lambda: png_claiming(1, 100_000_000)),
    ("RAW file", lambda: raw_file(ORIGINAL.reduce(3), DNG)),
    ("RAW file", lambda: raw_file(ORIGINAL.reduce(3), {ExifTags.Base.NewSubfileType: 1})),
    ("RAW file", lambda: raw_file(ORIGINAL, DNG)[:999]),
    ("an archive", lambda: b"PK\3\4" + bytes(99)),
    ("the limit is 150 MB", lambda: bytes(MAX_BYTES + 1)),
]


@pytest.mark.parametrize(("cause", "make"), BAD)
def test_a_bad_file_is_refused_with_its_cause(cause, make):
    with pytest.raises(PhotoError, match=cause) as refusal:
        decode_photo(make())
    assert isinstance(refusal.value.message, Message)


@pytest.mark.parametrize("file_format", ["JPEG", "HEIF", "AVIF", "WEBP", "PNG", "TIFF", "GIF"])
def test_damaged_headers_decode_or_are_refused_in_words(file_format):
    data, chance = saved(ORIGINAL.reduce(8), file_format), random.Random(1)
    outcomes = set()
    for _ in range(60):
        damaged = bytearray(data)
        damaged[chance.randrange(300)] = chance.randrange(256)
        try:
            outcomes.add(decode_photo(bytes(damaged)).pixels.shape[2])
        except PhotoError as error:
            outcomes.add(type(error.message))
    assert outcomes <= {3, Message}
