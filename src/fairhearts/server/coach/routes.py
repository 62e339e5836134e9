"""All the coach's routes."""

from fastapi import APIRouter

from fairhearts.server.coach import advice, puzzles, replays, reviews, uploads

router = APIRouter()
for part in (advice, replays, uploads, reviews, puzzles):
    router.include_router(part.router)
