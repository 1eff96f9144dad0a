"""A core for each network is quicker than every core for each in turn."""

import cv2
import torch


def use_one_thread() -> None:
    """Keep OpenCV and PyTorch to one thread, so that sums come out the same on any cores."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
