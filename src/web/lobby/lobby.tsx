import { useSavedList } from './saved-list.ts';
import { WaitingGames } from './waiting-games.tsx';
import './lobby.css';
import type { ReactNode } from 'react';
import { words } from '../../engine/language/words.ts';
import { rich } from '../language/rich.tsx';
import { say, t } from '../messages/index.ts';
import { OnlineLobby, useOnlineLists } from '../online/lobby/online-lobby.tsx';
import { Icon } from '../parts/icon.tsx';
import { Header } from '../parts/page.tsx';
import { ReleaseOffer } from '../parts/release-offer.tsx';
import { href } from '../route.ts';
import { TABLES } from '../tables/index.ts';
import { SavedGames } from './saved-games.tsx';

export function Lobby(): ReactNode {
  const online = useOnlineLists();
  const { saved, remove } = useSavedList();
  return (
    <>
      <Header />
      <main className="lobby">
        <WaitingGames saved={saved === 'blocked' ? [] : saved} lists={online.lists} />
        <ReleaseOffer />
        <div className="games">
          {TABLES.map(({ id, title, blurb, players, emblem, cover, colour, moreLessons }) => (
            <section key={id} className="parchment" aria-label={words(title)}>
              <div className="game-cover" style={{ '--colour': colour }}>
                {cover ? <img src={cover} alt="" /> : <Icon path={emblem} />}
              </div>
              <h2>{words(title)}</h2>
              <p>{words(blurb)}</p>
              <small>{words(players)}</small>
              <div className="row">
                <a className="button primary" href={href('new', id)} aria-label={t('play-game', { title })}>
                  {t('play')}
                </a>
                <a className="button" href={href('learn', id)} aria-label={t('learn-game', { title })}>
                  {t('learn')}
                </a>
                {Object.entries(moreLessons ?? {}).map(([lesson, label]) => (
                  <a key={lesson} className="button" href={href('learn', id, lesson)}>
                    {words(label)}
                  </a>
                ))}
                <a className="button" href={href('lab', id)} aria-label={t('lab-for-game', { title })}>
                  {t('lab')}
                </a>
              </div>
            </section>
          ))}
        </div>
        <section className="panel row to-workshop" aria-label={t('workshop')}>
          <Icon path={icon('anvil')} />
          <span>{t('workshop-blurb')}</span>
          <a className="button primary" href={href('workshop')}>
            {t('workshop')}
          </a>
        </section>
        <OnlineLobby {...online} />
        <SavedGames saved={saved} remove={remove} playsOnline={Boolean(online.lists?.player.matches.length)} />
      </main>
      <footer className="credits">
        <small>
          {rich((slot) =>
            say('credits', {
              site: slot(
                <a href="https://game-icons.net" translate="no">
                  game-icons.net
                </a>,
              ),
            }),
          )}
        </small>
      </footer>
    </>
  );
}
