import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

from tests.builders import sample_path
from vision.decoding import MAX_BYTES, PhotoError, decode_photo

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
    profile = bytearray(
        srgb.tobytes().replace("sRGB".encode("utf-16-be"), "D P3".encode("utf-16-be"))
    )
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
    "broken profile": lambda: saved(ORIGINAL, "JPEG", icc_profile=b"nonsense"),
    "broken exif": lambda: saved(ORIGINAL, "JPEG", exif=b"Exif\0\0nonsense"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_decodes_like_the_original(form):
    assert difference(decode_photo(FORMS[form]())) < 3.5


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
    ("the limit is 150 MB", lambda: bytes(MAX_BYTES + 1)),
]


@pytest.mark.parametrize(("cause", "make"), BAD)
def test_a_bad_file_is_refused_with_its_cause(cause, make):
    with pytest.raises(PhotoError, match=cause):
        decode_photo(make())
